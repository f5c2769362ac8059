// Command train fits Master's network to the files of samples that it is given.
package main

import (
	"encoding/binary"
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/chess/chess/internal/training"
)

var (
	path        = flag.String("out", "internal/nnue/weights.bin", "the `file` to write")
	epochs      = flag.Int("epochs", 10, "passes over the samples")
	firstRate   = flag.Float64("rate", 0.002, "the first learning rate, which falls along a cosine")
	decay       = flag.Float64("decay", 2, "weight decay")
	resultShare = flag.Float64("result", 0.3, "how much of the target is the game's result and not the score")
)

const batchSize = 8192

func main() {
	flag.Parse()
	samples := readSamples(flag.Args())
	if len(samples) < 2*batchSize {
		log.Fatal("usage: train [flags] FILE..., with at least 16,384 samples")
	}
	// The last games are held out whole, since a game's positions resemble each other.
	cut := len(samples) - len(samples)/25
	network := train(samples[:cut], samples[cut:]).quantised()
	data, err := binary.Append(nil, binary.LittleEndian, network)
	if err == nil {
		err = os.WriteFile(*path, data, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func readSamples(paths []string) (samples []training.Sample) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		for size := len(training.Sample{}); len(data) >= size; data = data[size:] {
			samples = append(samples, training.Sample(data))
		}
	}
	return samples
}

func train(samples, heldOut []training.Sample) model {
	random := rand.New(rand.NewPCG(1, 1))
	m, optimiser := newModel(), newOptimiser(random)
	optimiser.assemble(m)
	gradients := make([]model, runtime.GOMAXPROCS(0))
	for i := range gradients {
		gradients[i] = newModel()
	}
	step, steps := 0.0, float64(*epochs*(len(samples)/batchSize+1))
	for epoch := range *epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		loss := 0.0
		for batch := range slices.Chunk(samples, batchSize) {
			loss += m.learnAll(batch, *resultShare, gradients)
			step++
			rate := *firstRate * min(step/200, 1) * (0.505 + 0.495*math.Cos(math.Pi*step/steps))
			optimiser.step(gradients, float32(rate), float32(*decay))
			optimiser.assemble(m)
		}
		// Against the result alone, runs with different settings can be compared.
		check := func(share float64) float64 {
			return m.learnAll(heldOut, share, make([]model, len(gradients))) / float64(len(heldOut))
		}
		log.Printf("epoch %d: loss %.6f; held out %.6f, against scores %.6f, against results %.6f",
			epoch+1, loss/float64(len(samples)), check(*resultShare), check(0), check(1))
	}
	return m
}

// learnAll shares the samples among as many goroutines as there are gradients,
// and returns the total loss.
func (m model) learnAll(samples []training.Sample, resultShare float64, gradients []model) (loss float64) {
	losses := make([]float64, len(gradients))
	var workers sync.WaitGroup
	for w, gradient := range gradients {
		workers.Add(1)
		go func() {
			defer workers.Done()
			sum := 0.0
			for i := w; i < len(samples); i += len(gradients) {
				sum += float64(m.learn(&samples[i], float32(resultShare), gradient))
			}
			losses[w] = sum
		}()
	}
	workers.Wait()
	for _, sum := range losses {
		loss += sum
	}
	return loss
}
