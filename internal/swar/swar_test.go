package swar

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFirstFieldEndsWithTheFirstBlank(t *testing.T) {
	kept, index := FirstField(Load("é4\nNf3 "))
	assert.Equal(t, Load("é4\n\x00\x00\x00\x00"), kept)
	assert.Equal(t, 3, index)
	kept, index = FirstField(Load("abcdefgh"))
	assert.Equal(t, uint64(0x6867666564636261), kept)
	assert.Equal(t, 8, index)
}

func TestLowBitsPutsTheFirstByteLowest(t *testing.T) {
	assert.EqualValues(t, 0b10000011, LowBits(Load("13022221")))
}
