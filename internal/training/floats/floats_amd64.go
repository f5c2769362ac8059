//go:build !purego

package floats

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

// Gather adds the table's rows, which must exist, to sum.
func Gather(sum *Row, table []Row, rows []uint16) {
	if hasAVX2 {
		gatherAVX2(sum, table, rows)
	} else {
		gatherGo(sum, table, rows)
	}
}

//go:noescape
func gatherAVX2(sum *Row, table []Row, rows []uint16)

// Scatter adds x to the table's rows, which must exist.
func Scatter(x *Row, table []Row, rows []uint16) {
	if hasAVX2 {
		scatterAVX2(x, table, rows)
	} else {
		scatterGo(x, table, rows)
	}
}

//go:noescape
func scatterAVX2(x *Row, table []Row, rows []uint16)
