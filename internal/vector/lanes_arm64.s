//go:build !purego

#include "textflag.h"

// A row is 16 registers. The sums are kept in V0 to V15.
#define LOAD(R) \
	VLD1.P 64(R), [V0.H8, V1.H8, V2.H8, V3.H8]; \
	VLD1.P 64(R), [V4.H8, V5.H8, V6.H8, V7.H8]; \
	VLD1.P 64(R), [V8.H8, V9.H8, V10.H8, V11.H8]; \
	VLD1.P 64(R), [V12.H8, V13.H8, V14.H8, V15.H8]

#define STORE(R) \
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R); \
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R); \
	VST1.P [V8.H8, V9.H8, V10.H8, V11.H8], 64(R); \
	VST1.P [V12.H8, V13.H8, V14.H8, V15.H8], 64(R)

#define QUARTER(OP, R, A, B, C, D) \
	VLD1.P 64(R), [V16.H8, V17.H8, V18.H8, V19.H8]; \
	OP     V16.H8, A.H8, A.H8; \
	OP     V17.H8, B.H8, B.H8; \
	OP     V18.H8, C.H8, C.H8; \
	OP     V19.H8, D.H8, D.H8

// APPLY adds the row at R to the sums, or subtracts it.
#define APPLY(OP, R) \
	QUARTER(OP, R, V0, V1, V2, V3); \
	QUARTER(OP, R, V4, V5, V6, V7); \
	QUARTER(OP, R, V8, V9, V10, V11); \
	QUARTER(OP, R, V12, V13, V14, V15)

// func Add(dst, src, add *Ints)
TEXT ·Add(SB), NOSPLIT, $0-24
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD add+16(FP), R2
	LOAD(R1)
	APPLY(VADD, R2)
	STORE(R0)
	RET

// func AddSub(dst, src, add, sub *Ints)
TEXT ·AddSub(SB), NOSPLIT, $0-32
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD add+16(FP), R2
	MOVD sub+24(FP), R3
	LOAD(R1)
	APPLY(VADD, R2)
	APPLY(VSUB, R3)
	STORE(R0)
	RET

// func AddSubTwo(dst, src, add, sub1, sub2 *Ints)
TEXT ·AddSubTwo(SB), NOSPLIT, $0-40
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD add+16(FP), R2
	MOVD sub1+24(FP), R3
	MOVD sub2+32(FP), R4
	LOAD(R1)
	APPLY(VADD, R2)
	APPLY(VSUB, R3)
	APPLY(VSUB, R4)
	STORE(R0)
	RET

// Go's assembler has no names for these instructions on 16-bit lanes. They take
// the numbers of registers, with the destination last.
#define ENCODE(opcode, m, n, d) WORD $(opcode | (m)<<16 | (n)<<5 | (d))
#define SMAX(m, n, d) ENCODE(0x4e606400, m, n, d)
#define SMIN(m, n, d) ENCODE(0x4e606c00, m, n, d)
#define MUL16(m, n, d) ENCODE(0x4e609c00, m, n, d)
#define SMLAL(m, n, d) ENCODE(0x0e608000, m, n, d)
#define SMLAL2(m, n, d) ENCODE(0x4e608000, m, n, d)

// SQUARE clips x between V30 and V31, and adds x*w*x to two registers of 32-bit sums.
#define SQUARE(x, w, low, high) \
	SMAX(30, x, x); \
	SMIN(31, x, x); \
	MUL16(x, w, w); \
	SMLAL(x, w, low); \
	SMLAL2(x, w, high)

#define SQUARE_QUARTER \
	VLD1.P 64(R0), [V0.H8, V1.H8, V2.H8, V3.H8]; \
	VLD1.P 64(R1), [V4.H8, V5.H8, V6.H8, V7.H8]; \
	SQUARE(0, 4, 16, 17); \
	SQUARE(1, 5, 18, 19); \
	SQUARE(2, 6, 16, 17); \
	SQUARE(3, 7, 18, 19)

// func squaredDotNEON(x, weights *Ints) int32
TEXT ·squaredDotNEON(SB), NOSPLIT, $0-20
	MOVD  x+0(FP), R0
	MOVD  weights+8(FP), R1
	MOVD  $255, R2 // Ceiling
	VDUP  R2, V31.H8
	VMOVI $0, V30.B16
	VMOVI $0, V16.B16
	VMOVI $0, V17.B16
	VMOVI $0, V18.B16
	VMOVI $0, V19.B16
	SQUARE_QUARTER
	SQUARE_QUARTER
	SQUARE_QUARTER
	SQUARE_QUARTER
	VADD  V17.S4, V16.S4, V16.S4
	VADD  V19.S4, V18.S4, V18.S4
	VADD  V18.S4, V16.S4, V16.S4
	VADDV V16.S4, V16
	VMOV  V16.S[0], R0
	MOVW  R0, ret+16(FP)
	RET
