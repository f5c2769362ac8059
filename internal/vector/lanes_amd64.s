//go:build !purego

#include "textflag.h"

// EIGHT applies a macro to eight offsets, each with a register of its own.
#define EIGHT(F) F(0, Y0); F(32, Y1); F(64, Y2); F(96, Y3); F(128, Y4); F(160, Y5); F(192, Y6); F(224, Y7)

#define LOAD(at, Y) VMOVDQU at(SI), Y
#define ADD(at, Y) VPADDW at(AX), Y, Y
#define SUB1(at, Y) VPSUBW at(BX), Y, Y
#define SUB2(at, Y) VPSUBW at(CX), Y, Y
#define STORE(at, Y) VMOVDQU Y, at(DI)

// func addAVX2(dst, src, add *Ints)
TEXT ·addAVX2(SB), NOSPLIT, $0-24
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ add+16(FP), AX
	EIGHT(LOAD)
	EIGHT(ADD)
	EIGHT(STORE)
	VZEROUPPER
	RET

// func addSubAVX2(dst, src, add, sub *Ints)
TEXT ·addSubAVX2(SB), NOSPLIT, $0-32
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ add+16(FP), AX
	MOVQ sub+24(FP), BX
	EIGHT(LOAD)
	EIGHT(ADD)
	EIGHT(SUB1)
	EIGHT(STORE)
	VZEROUPPER
	RET

// func addSubTwoAVX2(dst, src, add, sub1, sub2 *Ints)
TEXT ·addSubTwoAVX2(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ add+16(FP), AX
	MOVQ sub1+24(FP), BX
	MOVQ sub2+32(FP), CX
	EIGHT(LOAD)
	EIGHT(ADD)
	EIGHT(SUB1)
	EIGHT(SUB2)
	EIGHT(STORE)
	VZEROUPPER
	RET

#define SQUARE(at, Y) \
	VPMAXSW  at(SI), Y8, Y; \
	VPMINSW  Y9, Y, Y; \
	VPMULLW  at(DI), Y, Y11; \
	VPMADDWD Y11, Y, Y; \
	VPADDD   Y, Y10, Y10

// func squaredDotAVX2(x, weights *Ints) int32
TEXT ·squaredDotAVX2(SB), NOSPLIT, $0-20
	MOVQ         x+0(FP), SI
	MOVQ         weights+8(FP), DI
	VPXOR        Y8, Y8, Y8
	VPXOR        Y10, Y10, Y10
	VPCMPEQW     Y9, Y9, Y9
	VPSRLW       $8, Y9, Y9 // Ceiling
	EIGHT(SQUARE)
	VEXTRACTI128 $1, Y10, X0
	VPADDD       X0, X10, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+16(FP)
	VZEROUPPER
	RET
