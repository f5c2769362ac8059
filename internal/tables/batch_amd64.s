//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// NEXT takes the first square from a set into CX, and its entry of a table into SI.
#define NEXT(set, table) \
	TZCNTQ set, CX; \
	BLSRQ  set, set; \
	MOVQ   (table)(CX*8), SI

#define INDEX(magic, bits, result) \
	MOVQ  (magic+magic_blockers)(SI), result; \
	ANDQ  R11, result; \
	IMULQ (magic+magic_multiplier)(SI), result; \
	SHRQ  $(64-bits), result

#define DIAGONAL(result) \
	INDEX(slides_bishopMagic, const_BishopBits, result); \
	MOVQ slides_bishopAttacks(SI)(result*8), result

#define STRAIGHT(result) \
	INDEX(slides_rookMagic, const_RookBits, result); \
	MOVBLZX slides_rookSlots(SI)(result*1), result; \
	MOVQ    slides_rookAttacks(SI)(result*8), result

// RECORD writes what is wanted of a set to entry CX, and counts it in DX.
#define RECORD(set) \
	ANDQ    R12, set; \
	MOVQ    set, (DI)(CX*8); \
	POPCNTQ set, set; \
	ADDQ    set, DX

// func attacksOfEachBMI(dst *[65]uint64, knights, diagonal, straight, occupied, wanted uint64) int
TEXT ·attacksOfEachBMI(SB), NOSPLIT, $0-56
	CMPB ·hasBMI(SB), $0
	JNE  able
	JMP  ·attacksOfEachGo(SB)

able:
	MOVQ dst+0(FP), DI
	MOVQ knights+8(FP), R8
	MOVQ diagonal+16(FP), R9
	MOVQ straight+24(FP), R10
	MOVQ occupied+32(FP), R11
	MOVQ wanted+40(FP), R12
	MOVQ R9, BX
	ANDQ R10, BX // those that slide both ways
	XORQ BX, R9
	XORQ BX, R10
	LEAQ ·slidesFrom(SB), R13
	XORL DX, DX

more:
	NEXT(BX, R13); DIAGONAL(AX); STRAIGHT(R14); ORQ R14, AX; RECORD(AX)
	NEXT(R10, R13); STRAIGHT(AX); RECORD(AX)
	NEXT(R10, R13); STRAIGHT(AX); RECORD(AX)
	NEXT(R9, R13); DIAGONAL(AX); RECORD(AX)
	NEXT(R9, R13); DIAGONAL(AX); RECORD(AX)
	LEAQ ·knightTable(SB), AX
	NEXT(R8, AX); RECORD(SI)
	NEXT(R8, AX); RECORD(SI)
	MOVQ BX, AX
	ORQ  R8, AX
	ORQ  R9, AX
	ORQ  R10, AX
	JNZ  more

	MOVQ DX, ret+48(FP)
	RET

// The other kernels move whole sets, with one direction in each lane. A slide
// doubles its length three times (a "Kogge-Stone fill").

// SPREAD moves the sliders in Y4 through the open squares in Y5.
#define SPREAD(shift, by) \
	shift by, Y4, Y6; \
	VPAND Y5, Y6, Y6; \
	VPOR  Y6, Y4, Y4

#define NARROW(shift, by) \
	shift by, Y5, Y6; \
	VPAND Y6, Y5, Y5

// FOUR puts in result what is reached in four directions, whose masks lie at offset.
#define FOUR(shift, offset, result) \
	VPANDN  (geometry_slide+directions_landing+offset)(SI), Y2, Y5; \
	VMOVDQA Y1, Y4; \
	SPREAD(shift, Y7); \
	NARROW(shift, Y7); \
	SPREAD(shift, Y8); \
	NARROW(shift, Y8); \
	SPREAD(shift, Y9); \
	shift   Y7, Y4, Y4; \
	VPAND   (geometry_slide+directions_landing+offset)(SI), Y4, Y4; \
	shift   (geometry_leap+directions_steps)(SI), Y0, Y6; \
	VPAND   (geometry_leap+directions_landing+offset)(SI), Y6, Y6; \
	VPOR    Y6, Y4, result

// func attacksOfAllAVX2(knights, diagonal, straight, occupied uint64) uint64
TEXT ·attacksOfAllAVX2(SB), NOSPLIT, $0-40
	CMPB ·hasAVX2(SB), $0
	JNE  able
	JMP  ·attacksOfAllGo(SB)

able:
	LEAQ         ·shapes(SB), SI
	VPBROADCASTQ knights+0(FP), Y0
	VPBROADCASTQ diagonal+8(FP), Y1
	VPBROADCASTQ straight+16(FP), Y2
	VPBLENDD     $0xf0, Y2, Y1, Y1
	VPBROADCASTQ occupied+24(FP), Y2
	VMOVDQU      (geometry_slide+directions_steps)(SI), Y7
	VPADDQ       Y7, Y7, Y8
	VPADDQ       Y8, Y8, Y9
	FOUR(VPSLLVQ, 0, Y3)
	FOUR(VPSRLVQ, 32, Y4)
	VPOR         Y4, Y3, Y3
	VEXTRACTI128 $1, Y3, X4
	VPOR         X4, X3, X3
	VPUNPCKHQDQ  X3, X3, X4
	VPOR         X4, X3, X3
	VMOVQ        X3, ret+32(FP)
	VZEROUPPER
	RET

// DOUBLE moves the sliders in Z17 through the open squares in Z18, and doubles the step in Z20.
#define DOUBLE \
	VPROLVQ    Z20, Z17, Z21; \
	VPTERNLOGQ $0xf8, Z18, Z21, Z17; /* Z17 | Z21&Z18 */ \
	VPROLVQ    Z20, Z18, Z21; \
	VPANDQ     Z21, Z18, Z18; \
	VPADDQ     Z20, Z20, Z20

// func countAttacksAVX512(knights, diagonal, straight, occupied, wanted uint64) int
// It keeps to Z16 and above, which need no VZEROUPPER.
// In one direction no two pieces reach the same square, so the lanes' counts add up.
TEXT ·countAttacksAVX512(SB), NOSPLIT, $0-48
	CMPB ·hasAVX512(SB), $0
	JNE  able
	JMP  ·countAttacksGo(SB)

able:
	LEAQ           ·shapes(SB), SI
	KMOVW          geometry_straightLanes(SI), K1
	VPBROADCASTQ   knights+0(FP), Z16
	VPBROADCASTQ   diagonal+8(FP), Z17
	VPBROADCASTQ   straight+16(FP), K1, Z17
	VPBROADCASTQ   occupied+24(FP), Z18
	VPBROADCASTQ   wanted+32(FP), Z22
	VMOVDQU64      (geometry_slide+directions_landing)(SI), Z23
	VMOVDQU64      (geometry_slide+directions_steps)(SI), Z19
	VPANDNQ        Z23, Z18, Z18
	VMOVDQA64      Z19, Z20
	DOUBLE
	DOUBLE
	VPROLVQ        Z20, Z17, Z21
	VPTERNLOGQ     $0xf8, Z18, Z21, Z17
	VPROLVQ        Z19, Z17, Z17
	VPTERNLOGQ     $0x80, Z23, Z22, Z17 // Z17 & Z22 & Z23
	VPROLVQ        (geometry_leap+directions_steps)(SI), Z16, Z16
	VPTERNLOGQ     $0x80, (geometry_leap+directions_landing)(SI), Z22, Z16
	VPOPCNTQ       Z16, Z16
	VPOPCNTQ       Z17, Z17
	VPADDQ         Z16, Z17, Z17
	VPMOVQB        Z17, X17
	VPXORQ         X16, X16, X16
	VPSADBW        X16, X17, X17
	VMOVQ          X17, ret+40(FP)
	RET
