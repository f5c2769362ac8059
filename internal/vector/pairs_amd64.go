//go:build !purego

package vector

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

var (
	hasBMI      = cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
	hasCompress = hasBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL
)

// mostForBMI is the most pairs that listBMI has room for.
const mostForBMI = 128

// List writes each pair as origin<<6 | target and returns their number:
// ByOrigin first, then ByStep, each in rising order. dst must hold them all.
func List[T ~uint16](dst []T, p *Pairs) int {
	words := (*uint16)(unsafe.Pointer(unsafe.SliceData(dst)))
	switch {
	case hasCompress:
		return listAVX512(words, p)
	case hasBMI && len(dst) <= mostForBMI:
		return listBMI(words, p)
	}
	return listGo(dst, p)
}

//go:noescape
func listAVX512(dst *uint16, p *Pairs) int

//go:noescape
func listBMI(dst *uint16, p *Pairs) int
