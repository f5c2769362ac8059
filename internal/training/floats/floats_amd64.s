//go:build !purego

#include "textflag.h"

// EIGHT applies a macro to eight offsets, each with a register of its own.
#define EIGHT(F) F(0, Y0); F(32, Y1); F(64, Y2); F(96, Y3); F(128, Y4); F(160, Y5); F(192, Y6); F(224, Y7)

#define LOAD(at, Y) VMOVUPS at(DI), Y
#define SAVE(at, Y) VMOVUPS Y, at(DI)
#define TAKE(at, Y) VADDPS at(SI)(AX*1), Y, Y
#define GIVE(at, Y) VADDPS at(SI)(AX*1), Y, Y8; VMOVUPS Y8, at(SI)(AX*1)

// ROWS applies a macro to half of each listed row, whose offset it puts in AX.
#define ROWS(F, loop, test) \
	XORL    DX, DX; \
	JMP     test; \
loop: \
	MOVWLZX (BX)(DX*2), AX; \
	SHLQ    $9, AX; \
	EIGHT(F); \
	INCQ    DX; \
test: \
	CMPQ    DX, CX; \
	JLT     loop

// func gatherAVX2(sum *Row, table []Row, rows []uint16)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-56
	MOVQ sum+0(FP), DI
	MOVQ table_base+8(FP), SI
	MOVQ rows_base+32(FP), BX
	MOVQ rows_len+40(FP), CX
	EIGHT(LOAD)
	ROWS(TAKE, low, lowtest)
	EIGHT(SAVE)
	ADDQ $256, DI
	ADDQ $256, SI
	EIGHT(LOAD)
	ROWS(TAKE, high, hightest)
	EIGHT(SAVE)
	VZEROUPPER
	RET

// func scatterAVX2(x *Row, table []Row, rows []uint16)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-56
	MOVQ x+0(FP), DI
	MOVQ table_base+8(FP), SI
	MOVQ rows_base+32(FP), BX
	MOVQ rows_len+40(FP), CX
	EIGHT(LOAD)
	ROWS(GIVE, low, lowtest)
	ADDQ $256, DI
	ADDQ $256, SI
	EIGHT(LOAD)
	ROWS(GIVE, high, hightest)
	VZEROUPPER
	RET
