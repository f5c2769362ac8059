// Package wire frames the binary forms: a version, the fields, then a checksum.
package wire

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// Seal appends the low bytes of the CRC-32 of data, from one to four.
func Seal(data []byte, checksumSize int) []byte {
	sum := binary.LittleEndian.AppendUint32(make([]byte, 0, 4), crc32.ChecksumIEEE(data))
	return append(data, sum[:checksumSize]...)
}

// A Reader takes fields off sealed data. Past the end it gives zeros, and Close says so.
type Reader struct {
	data []byte
	bad  bool
}

// Open checks the version, which is the first byte, and the checksum.
func Open(data []byte, version byte, checksumSize int) (Reader, error) {
	end := len(data) - checksumSize
	if end < 1 {
		return Reader{}, errors.New("it is empty or cut short")
	}
	if data[0] != version {
		return Reader{}, fmt.Errorf("it has format version %d, and this release reads version %d", data[0], version)
	}
	sum := binary.LittleEndian.AppendUint32(make([]byte, 0, 4), crc32.ChecksumIEEE(data[:end]))
	if string(sum[:checksumSize]) != string(data[end:]) {
		return Reader{}, errors.New("its checksum is wrong, so it is damaged or cut short")
	}
	return Reader{data: data[1:end]}, nil
}

// Left returns the number of bytes that have not been read.
func (r *Reader) Left() int { return len(r.data) }

// Refuse makes Close fail, because a field makes no sense.
func (r *Reader) Refuse() { r.data, r.bad = nil, true }

// Byte reads one byte.
func (r *Reader) Byte() byte {
	if len(r.data) == 0 {
		r.Refuse()
		return 0
	}
	b := r.data[0]
	r.data = r.data[1:]
	return b
}

// Uint64 reads eight bytes, the lowest first.
func (r *Reader) Uint64() (n uint64) {
	for i := range 8 {
		n |= uint64(r.Byte()) << (8 * i)
	}
	return n
}

// Uvarint reads what binary.AppendUvarint writes, and refuses more than most.
func (r *Reader) Uvarint(most uint64) uint64 {
	n, size := binary.Uvarint(r.data)
	padded := size > 1 && r.data[size-1] == 0
	if size <= 0 || padded || n > most {
		r.Refuse()
		return 0
	}
	r.data = r.data[size:]
	return n
}

// AppendText writes a length and then the text.
func AppendText(data []byte, text string) []byte {
	return append(binary.AppendUvarint(data, uint64(len(text))), text...)
}

// Text reads what AppendText writes.
func (r *Reader) Text() string {
	size := int(r.Uvarint(uint64(len(r.data))))
	if size > len(r.data) {
		r.Refuse()
		return ""
	}
	text := string(r.data[:size])
	r.data = r.data[size:]
	return text
}

// Close reports whether the fields were sound, and were all that there was.
func (r *Reader) Close() error {
	if r.bad || len(r.data) > 0 {
		return errors.New("its fields do not fit the format")
	}
	return nil
}
