//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// The AVX-512 code keeps to Z16 and above, which need no VZEROUPPER. In the first
// kernel each of eight lanes works on one square, and a lane with none gives nothing.

// SETUP puts 1 in Z16, the top bit in Z17, 64 in each byte of Z18, and the
// address of the geometry in SI.
#define SETUP \
	LEAQ         ·shapes(SB), SI; \
	MOVL         $1, AX; \
	VPBROADCASTQ AX, Z16; \
	VPSLLQ       $63, Z16, Z17; \
	MOVL         $64, AX; \
	VPBROADCASTB AX, Z18

// LINE adds to Z24 the line in one direction, for the lanes in mask, from the
// nearest obstacle below to the nearest above ("obstruction difference").
#define LINE(direction, mask) \
	VPERMB     (geometry_lineNumber+64*direction)(SI), Z19, Z25; \
	VMOVDQU64  (geometry_lines+128*direction)(SI), Z26; \
	VPERMI2Q   (geometry_lines+128*direction+64)(SI), Z26, Z25; \
	VPANDQ     Z25, Z23, Z27; \
	VMOVDQA64  Z25, Z26; \
	VPTERNLOGQ $0xea, Z16, Z22, Z26; /* Z26&Z22 | 1 */ \
	VPLZCNTQ   Z26, Z26; \
	VPSRLVQ    Z26, Z17, Z26; \
	VPSUBQ     Z26, Z27, Z26; \
	VPXORQ     Z27, Z26, Z26; \
	VPTERNLOGQ $0xf8, Z25, Z26, mask, Z24 /* Z24 | Z26&Z25 */

// EIGHT puts in Z24 what is reached from the first eight squares in BX, and
// the squares themselves in Z20. R8, R9, R10 and R11 are the leapers, the two
// kinds of sliders and the obstacles.
#define EIGHT \
	KMOVQ        BX, K1; \
	VMOVDQU64    geometry_squares(SI), Z20; \
	VMOVDQA64    Z18, Z19; \
	VPCOMPRESSB  Z20, K1, Z19; \
	VPMOVZXBQ    X19, Z19; \
	VPSLLVQ      Z19, Z16, Z20; \
	VPBROADCASTQ R8, Z21; \
	VPTESTMQ     Z21, Z20, K1; \
	VPBROADCASTQ R9, Z21; \
	VPTESTMQ     Z21, Z20, K2; \
	VPBROADCASTQ R10, Z21; \
	VPTESTMQ     Z21, Z20, K3; \
	VPBROADCASTQ R11, Z23; \
	VPSUBQ       Z16, Z20, Z21; \
	VPANDQ       Z21, Z23, Z22; /* the obstacles below */ \
	VPTERNLOGQ   $0x10, Z20, Z21, Z23; /* and above: Z23 &^ Z21 &^ Z20 */ \
	VPBROADCASTQ geometry_leaps(SI), Z24; \
	VPROLVQ      Z19, Z24, Z24; \
	VPERMQ       geometry_leapFiles(SI), Z19, Z21; \
	VPSRLQ       $3, Z19, Z25; \
	VPERMQ       geometry_leapRanks(SI), Z25, Z25; \
	VPTERNLOGQ.Z $0x80, Z21, Z25, K1, Z24; /* Z24 & Z25 & Z21 */ \
	LINE(0, K2); \
	LINE(1, K2); \
	LINE(2, K3); \
	LINE(3, K3)

// PUT writes one lane to the entry of the first square left in BX, and counts it in DX.
#define PUT(lane) \
	TZCNTQ  BX, CX; \
	BLSRQ   BX, BX; \
	MOVQ    (8*lane)(R12), AX; \
	MOVQ    AX, (DI)(CX*8); \
	POPCNTQ AX, AX; \
	ADDQ    AX, DX

// func attacksOfEachAVX512(dst *[65]uint64, knights, diagonal, straight, occupied, wanted uint64) int
TEXT ·attacksOfEachAVX512(SB), NOSPLIT, $128-56
	MOVQ dst+0(FP), DI
	MOVQ knights+8(FP), R8
	MOVQ diagonal+16(FP), R9
	MOVQ straight+24(FP), R10
	MOVQ occupied+32(FP), R11
	MOVQ R8, BX
	ORQ  R9, BX
	ORQ  R10, BX
	LEAQ 63(SP), R12
	ANDQ $-64, R12
	XORL DX, DX
	SETUP

more:
	EIGHT
	VPBROADCASTQ wanted+40(FP), Z21
	VPTERNLOGQ   $0x20, Z21, Z20, Z24 // Z24 &^ Z20 & Z21
	VMOVDQA64    Z24, (R12)
	PUT(0)
	PUT(1)
	PUT(2)
	PUT(3)
	PUT(4)
	PUT(5)
	PUT(6)
	PUT(7)
	TESTQ        BX, BX
	JNZ          more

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
