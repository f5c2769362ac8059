package picture

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"io"
	"math"
	"time"

	"github.com/chess/chess"
)

const (
	delayUnit = 10 * time.Millisecond
	minDelay  = 2 * delayUnit // browsers slow a shorter one down to 100 ms
	maxDelay  = math.MaxUint16 * delayUnit

	// The encoder needs all frames in memory, at up to a byte for each pixel.
	maxAnimationPixels = 1 << 28
	maxFrames          = 10_000
)

// GIF writes an animation that shows each frame for the given delay, and then
// starts again. A frame stores only the pixels that differ from the frame before.
//
// A delay of 0 means one second. Any other is rounded to 10 ms, and raised to
// 20 ms, the shortest that browsers honour. It is an error if the delay is
// negative or over 655.35 s, if there are no frames, or if they differ in size.
// The limits are 10,000 frames and 2²⁸ pixels in all, which is 1,165 frames of
// 480 by 480. After any of these errors, nothing has been written.
func GIF(w io.Writer, frames []chess.Diagram, delay time.Duration) error {
	if w == nil {
		return errNilWriter
	}
	if delay < 0 || delay > maxDelay {
		return fmt.Errorf("picture: the delay %v is not from 0 to %v", delay, maxDelay)
	}
	if err := checkFrames(frames); err != nil {
		return err
	}
	units := int(max(cmp.Or(delay, time.Second), minDelay).Round(delayUnit) / delayUnit)
	var animation gif.GIF
	var shown, next canvas
	for _, frame := range frames {
		if err := next.draw(frame); err != nil {
			return err
		}
		animation.Image = append(animation.Image, difference(&shown, &next))
		animation.Delay = append(animation.Delay, units)
		animation.Disposal = append(animation.Disposal, gif.DisposalNone)
		shown, next = next, shown
	}
	return gif.EncodeAll(w, &animation)
}

func checkFrames(frames []chess.Diagram) error {
	if len(frames) == 0 {
		return errors.New("picture: a GIF needs at least one frame")
	}
	var width int
	for i, frame := range frames {
		if err := checkSize(frame); err != nil {
			return err
		}
		if i > 0 && frame.SquareSize == frames[0].SquareSize {
			continue
		}
		doc, err := parseDocument(frame.SVG()) // which knows the default size
		if err != nil {
			return err
		}
		width = cmp.Or(width, doc.width)
		if doc.width != width {
			return fmt.Errorf("picture: frames[%d] is %d pixels wide, but frames[0] is %d", i, doc.width, width)
		}
	}
	if limit := min(maxFrames, maxAnimationPixels/(width*width)); len(frames) > limit {
		return fmt.Errorf("%w: %d frames, and the limit is %d at a width of %d pixels", ErrTooLarge, len(frames), limit, width)
	}
	return nil
}

// difference returns the frame that turns shown, which may be blank, into next.
func difference(shown, next *canvas) *image.Paletted {
	if shown.bounds.Empty() {
		return paletted(next.runs(), next.bounds, false)
	}
	changes := next.changesFrom(shown)
	if len(changes) == 0 {
		return paletted(nil, image.Rect(0, 0, 1, 1), true) // a frame cannot be empty
	}
	return paletted(changes, changes.bounds(), true)
}
