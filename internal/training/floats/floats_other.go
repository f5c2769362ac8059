//go:build !amd64 || purego

package floats

// Gather adds the table's rows, which must exist, to sum.
func Gather(sum *Row, table []Row, rows []uint16) { gatherGo(sum, table, rows) }

// Scatter adds x to the table's rows, which must exist.
func Scatter(x *Row, table []Row, rows []uint16) { scatterGo(x, table, rows) }
