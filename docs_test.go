package chess_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var goBlock = regexp.MustCompile("(?s)```go\r?\n(.*?)```")

// TestTheDocsCompile runs the README's program, with every other block of Go in
// the docs compiled beside it as the body of a function.
func TestTheDocsCompile(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the go command")
	}
	t.Parallel()
	pages, err := filepath.Glob("docs/*.md")
	require.NoError(t, err)
	var bodies, imports string
	for _, page := range pages {
		for _, block := range goBlock.FindAllStringSubmatch(readText(t, page), -1) {
			bodies += fmt.Sprintf("func _() {\n//line %s:1\n%s}\n", page, block[1])
		}
	}
	require.NotEmpty(t, bodies)
	for _, path := range strings.Fields("context encoding/json errors fmt log os time github.com/chess/chess") {
		imports += fmt.Sprintf("import %q\n", path)
	}
	first := goBlock.FindStringSubmatch(readText(t, "README.md"))[1]
	assert.Contains(t, readText(t, "examples/first/main.go"), first)
	program, snippets := filepath.Join(t.TempDir(), "main.go"), "package main\n"+imports+bodies
	require.NoError(t, os.WriteFile(program, []byte(first), 0o600))
	require.NoError(t, os.WriteFile(program+".docs.go", []byte(snippets), 0o600))

	output, err := exec.Command("go", "run", program, program+".docs.go").CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Equal(t, "17 legal moves\nRd8#\n1-0 (checkmate)\n", string(output))
}
