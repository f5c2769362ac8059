//go:build !purego

#include "textflag.h"
#include "go_asm.h"

// By a byte's high four bits, its bit in a column. Bytes above ASCII have none.
DATA rows<>+0(SB)/8, $0x8040201008040201
DATA rows<>+8(SB)/8, $0
GLOBL rows<>(SB), RODATA|NOPTR, $16

DATA lowBits<>+0(SB)/4, $0x0f0f0f0f
GLOBL lowBits<>(SB), RODATA|NOPTR, $4

// func skipAVX2(set *Set, s string, at int) int
TEXT ·skipAVX2(SB), NOSPLIT, $0-40
	MOVQ           set+0(FP), DI
	MOVQ           s_base+8(FP), SI
	MOVQ           s_len+16(FP), CX
	MOVQ           at+24(FP), AX
	VBROADCASTI128 Set_columns(DI), Y0
	VBROADCASTI128 rows<>(SB), Y1
	VPBROADCASTD   lowBits<>(SB), Y2
	VPXOR          Y3, Y3, Y3
	LEAQ           -32(CX), BX

block:
	CMPQ      AX, BX
	JGT       tail
	VMOVDQU   (SI)(AX*1), Y4
	VPSRLW    $4, Y4, Y5
	VPAND     Y2, Y5, Y5
	VPSHUFB   Y4, Y0, Y4
	VPSHUFB   Y5, Y1, Y5
	VPAND     Y4, Y5, Y4
	VPCMPEQB  Y3, Y4, Y4
	VPMOVMSKB Y4, DX
	TESTL     DX, DX
	JNZ       found
	ADDQ      $32, AX
	JMP       block

found:
	TZCNTL DX, DX
	ADDQ   DX, AX

done:
	VZEROUPPER
	MOVQ AX, ret+32(FP)
	RET

tail:
	CMPQ    AX, CX
	JGE     done
	MOVBLZX (SI)(AX*1), DX
	CMPB    Set_members(DI)(DX*1), $0
	JEQ     done
	INCQ    AX
	JMP     tail
