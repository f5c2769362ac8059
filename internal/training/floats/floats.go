// Package floats holds the trainer's kernels, each in Go and in assembly. The
// purego build tag leaves the assembly out.
package floats

import "github.com/chess/chess/internal/vector"

// A Row is a row of the network, in floating point.
type Row [vector.Width]float32

func gatherGo(sum *Row, table []Row, rows []uint16) {
	for _, row := range rows {
		for i, x := range &table[row] {
			sum[i] += x
		}
	}
}

func scatterGo(x *Row, table []Row, rows []uint16) {
	for _, row := range rows {
		for i := range x {
			table[row][i] += x[i]
		}
	}
}
