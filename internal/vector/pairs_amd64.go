//go:build !purego

package vector

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

var hasCompress = cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// List writes each pair as origin<<6 | target and returns their number:
// ByOrigin first, then ByStep, each in rising order. dst must hold them all.
func List[T ~uint16](dst []T, p *Pairs) int {
	if hasCompress {
		return listAVX512((*uint16)(unsafe.Pointer(unsafe.SliceData(dst))), p)
	}
	return listGo(dst, p)
}

//go:noescape
func listAVX512(dst *uint16, p *Pairs) int
