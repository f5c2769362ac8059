//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// The bytes 0 to 63.
DATA counting<>+0(SB)/8, $0x0706050403020100
DATA counting<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA counting<>+16(SB)/8, $0x1716151413121110
DATA counting<>+24(SB)/8, $0x1f1e1d1c1b1a1918
DATA counting<>+32(SB)/8, $0x2726252423222120
DATA counting<>+40(SB)/8, $0x2f2e2d2c2b2a2928
DATA counting<>+48(SB)/8, $0x3736353433323130
DATA counting<>+56(SB)/8, $0x3f3e3d3c3b3a3938
GLOBL counting<>(SB), RODATA|NOPTR, $64

// TARGETS turns the set in AX into its members, as words in Z17.
#define TARGETS \
	KMOVQ         AX, K1; \
	VPCOMPRESSB.Z Z16, K1, Z17; \
	VPMOVZXBW     Y17, Z17

// STORE writes one word of Z17 for each member of AX, and not a byte more.
#define STORE \
	POPCNTQ   AX, AX; \
	BZHIL     AX, R8, DX; \
	KMOVD     DX, K2; \
	VMOVDQU16 Z17, K2, (DI); \
	LEAQ      (DI)(AX*2), DI

// ORIGIN lists the first origin left in BX, or nothing if there is none.
#define ORIGIN \
	TZCNTQ       BX, CX; \
	BLSRQ        BX, BX; \
	MOVQ         Pairs_ByOrigin(SI)(CX*8), AX; \
	TARGETS; \
	SHLL         $6, CX; \
	VPBROADCASTW CX, Z18; \
	VPORD        Z18, Z17, Z17; \
	STORE

#define STEP(i) \
	MOVQ         (Pairs_ByStep+8*i)(SI), AX; \
	TARGETS; \
	VPBROADCASTW (Pairs_Steps+2*i)(SI), Z18; \
	VPSUBW       Z18, Z17, Z18; \
	VPSLLW       $6, Z18, Z18; \
	VPORD        Z18, Z17, Z17; \
	STORE

// func listAVX512(dst *uint16, p *Pairs) int
// It keeps to Z16 and above, which need no VZEROUPPER.
TEXT ·listAVX512(SB), NOSPLIT, $0-24
	MOVQ      dst+0(FP), DI
	MOVQ      p+8(FP), SI
	MOVQ      Pairs_Origins(SI), BX
	MOVL      $-1, R8
	VMOVDQU64 counting<>(SB), Z16

	// Eight at a time: an idle turn costs less than a mispredicted branch.
origins:
	ORIGIN
	ORIGIN
	ORIGIN
	ORIGIN
	ORIGIN
	ORIGIN
	ORIGIN
	ORIGIN
	TESTQ BX, BX
	JNZ   origins

	STEP(0)
	STEP(1)
	STEP(2)
	STEP(3)

	SUBQ dst+0(FP), DI
	SHRQ $1, DI
	MOVQ DI, ret+16(FP)
	RET
