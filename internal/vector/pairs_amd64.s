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

// TARGETS turns a set into its members, as words in Z17. The copy keeps
// VPCOMPRESSB from waiting for the last Z17, as on AMD it does even with ".Z".
#define TARGETS(set) \
	KMOVQ       set, K1; \
	VMOVDQA64   Z16, Z17; \
	VPCOMPRESSB Z16, K1, Z17; \
	VPMOVZXBW   Y17, Z17

// STORE writes one word of Z17 for each member of a set, and not a byte more.
#define STORE(set) \
	POPCNTQ   set, set; \
	MOVL      $-1, DX; \
	BZHIL     set, DX, DX; \
	KMOVD     DX, K2; \
	VMOVDQU16 Z17, K2, (DI); \
	LEAQ      (DI)(set*2), DI

// TAKE loads the targets of the first origin left in BX, or none if there is none.
#define TAKE(targets) \
	TZCNTQ BX, CX; \
	BLSRQ  BX, BX; \
	MOVQ   Pairs_ByOrigin(SI)(CX*8), targets

// ORIGIN lists the targets of the first origin left in R15.
#define ORIGIN(targets) \
	TZCNTQ       R15, CX; \
	BLSRQ        R15, R15; \
	TARGETS(targets); \
	SHLL         $6, CX; \
	VPBROADCASTW CX, Z18; \
	VPORD        Z18, Z17, Z17; \
	STORE(targets)

#define STEP(targets, step) \
	TARGETS(targets); \
	VPSUBW step, Z17, Z18; \
	VPSLLW $6, Z18, Z18; \
	VPORD  Z18, Z17, Z17; \
	STORE(targets)

// func listAVX512(dst *uint16, p *Pairs) int
// It keeps to Z16 and above, which need no VZEROUPPER. Loads come before stores,
// since a CPU may make a load wait until it knows where each earlier store goes.
TEXT ·listAVX512(SB), NOSPLIT, $0-24
	MOVQ         dst+0(FP), DI
	MOVQ         p+8(FP), SI
	MOVQ         Pairs_Origins(SI), BX
	VMOVDQU64    counting<>(SB), Z16
	VPBROADCASTW (Pairs_Steps+0)(SI), Z20
	VPBROADCASTW (Pairs_Steps+2)(SI), Z21
	VPBROADCASTW (Pairs_Steps+4)(SI), Z22
	VPBROADCASTW (Pairs_Steps+6)(SI), Z23

	// Eight at a time: an idle turn costs less than a mispredicted branch.
origins:
	MOVQ  BX, R15
	TAKE(AX); TAKE(R8); TAKE(R9); TAKE(R10); TAKE(R11); TAKE(R12); TAKE(R13); TAKE(R14)
	ORIGIN(AX); ORIGIN(R8); ORIGIN(R9); ORIGIN(R10); ORIGIN(R11); ORIGIN(R12); ORIGIN(R13); ORIGIN(R14)
	TESTQ BX, BX
	JNZ   origins

	MOVQ (Pairs_ByStep+0)(SI), R8
	MOVQ (Pairs_ByStep+8)(SI), R9
	MOVQ (Pairs_ByStep+16)(SI), R10
	MOVQ (Pairs_ByStep+24)(SI), R11
	MOVQ dst+0(FP), SI
	STEP(R8, Z20); STEP(R9, Z21); STEP(R10, Z22); STEP(R11, Z23)

	SUBQ SI, DI
	SHRQ $1, DI
	MOVQ DI, ret+16(FP)
	RET

// PAIR writes the first target left in AX, plus DX, to word i of R9. With none
// left it writes rubbish, which the next set overwrites.
#define PAIR(i) \
	TZCNTQ AX, CX; \
	BLSRQ  AX, AX; \
	ADDL   DX, CX; \
	MOVW   CX, (2*i)(R9)

// STEPPED is PAIR with the target as its own origin, less DX.
#define STEPPED(i) \
	TZCNTQ AX, CX; \
	BLSRQ  AX, AX; \
	IMUL3L $65, CX, CX; \
	SUBL   DX, CX; \
	MOVW   CX, (2*i)(R9)

// RESERVE points R9 at room for the set in AX, and moves DI past it.
#define RESERVE \
	MOVQ    DI, R9; \
	POPCNTQ AX, CX; \
	LEAQ    (DI)(CX*2), DI

#define BEGIN_STEP(i) \
	MOVQ    (Pairs_ByStep+8*i)(SI), AX; \
	MOVWLSX (Pairs_Steps+2*i)(SI), DX; \
	SHLL    $6, DX; \
	RESERVE

// AGAIN goes on after n words, if the set has more.
#define AGAIN(n, label) \
	ADDQ  $(2*n), R9; \
	TESTQ AX, AX; \
	JNZ   label

// COPY copies 16 bytes from offset CX, or from DX if that is less.
#define COPY \
	CMPQ    CX, DX; \
	CMOVQHI DX, CX; \
	MOVOU   (SP)(CX*1), X0; \
	MOVOU   X0, (R8)(CX*1); \
	ADDQ    $16, CX

// func listBMI(dst *uint16, p *Pairs) int
// It writes more words than a set usually has, which costs less than a
// mispredicted branch. So it works on the stack, in room for mostForBMI words
// and 16 more, and copies the list at the end.
TEXT ·listBMI(SB), NOSPLIT, $288-24
	MOVQ  p+8(FP), SI
	MOVQ  SP, DI
	MOVQ  Pairs_Origins(SI), BX
	TESTQ BX, BX
	JZ    steps

origins:
	TZCNTQ BX, DX
	MOVQ   Pairs_ByOrigin(SI)(DX*8), AX
	SHLL   $6, DX
	RESERVE

targets:
	PAIR(0); PAIR(1); PAIR(2); PAIR(3); PAIR(4); PAIR(5); PAIR(6); PAIR(7); PAIR(8); PAIR(9)
	AGAIN(10, targets)
	BLSRQ BX, BX
	JNZ   origins

steps:
	BEGIN_STEP(0)

step0:
	STEPPED(0); STEPPED(1); STEPPED(2); STEPPED(3); STEPPED(4); STEPPED(5); STEPPED(6); STEPPED(7)
	AGAIN(8, step0)
	BEGIN_STEP(1)

step1:
	STEPPED(0); STEPPED(1); STEPPED(2); STEPPED(3); STEPPED(4); STEPPED(5)
	AGAIN(6, step1)
	BEGIN_STEP(2)

step2:
	STEPPED(0); STEPPED(1)
	AGAIN(2, step2)
	BEGIN_STEP(3)

step3:
	STEPPED(0); STEPPED(1)
	AGAIN(2, step3)

	MOVQ dst+0(FP), R8
	SUBQ SP, DI
	XORL CX, CX
	MOVQ DI, DX
	SUBQ $16, DX
	JCS  short

long:
	COPY; COPY; COPY; COPY; COPY; COPY; COPY
	CMPQ CX, DI
	JCS  long
	JMP  done

word:
	MOVWLZX (SP)(CX*1), AX
	MOVW    AX, (R8)(CX*1)
	ADDQ    $2, CX

short:
	CMPQ CX, DI
	JCS  word

done:
	SHRQ $1, DI
	MOVQ DI, ret+16(FP)
	RET
