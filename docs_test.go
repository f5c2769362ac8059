package chess_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func docPages(t *testing.T) []string {
	pages, err := filepath.Glob("docs/*.md")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	return append(pages, "README.md", "CONTRIBUTING.md")
}

// codeBlocks returns the fenced blocks of one language in a page.
func codeBlocks(t *testing.T, page, language string) (blocks []string) {
	text := strings.ReplaceAll(readText(t, page), "\r\n", "\n")
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

func goCommand(t *testing.T, args ...string) string {
	if testing.Short() {
		t.Skip("it runs the go command")
	}
	var messages strings.Builder
	command := exec.Command("go", args...)
	command.Stderr = &messages
	output, err := command.Output()
	require.NoError(t, err, messages.String())
	return string(output)
}

func tempFile(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// importPaths says which package a name means: one of this module's, or else
// the standard one with the shortest path.
func importPaths(t *testing.T) map[string]string {
	paths := map[string]string{}
	for _, line := range strings.Split(goCommand(t, "list", "-f", "{{.Name}} {{.ImportPath}} {{.Standard}}", "std", "./..."), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.Contains(line, "internal") || strings.Contains(line, "vendor") {
			continue
		}
		name, path, isOurs := fields[0], fields[1], fields[2] == "false"
		if isOurs || paths[name] == "" || len(path) < len(paths[name]) {
			paths[name] = path
		}
	}
	paths["rand"] = "math/rand/v2"
	return paths
}

// asFile completes a block of Go, which may be a whole file, declarations or
// statements. A block that imports nothing gets the packages that it names.
func asFile(t *testing.T, page, block string, paths map[string]string) string {
	const header = "package main\n"
	if strings.HasPrefix(block, "package ") {
		return block
	}
	code := "//line " + page + ":1\n" + block
	file, err := parser.ParseFile(token.NewFileSet(), page, header+code, 0)
	if err != nil {
		code = "func main() {\n" + code + "}\n"
		file, err = parser.ParseFile(token.NewFileSet(), page, header+code, 0)
		require.NoError(t, err)
	}
	if file.Scope.Lookup("main") == nil {
		code += "func main() {}\n"
	}
	var imports string
	ast.Inspect(file, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok && len(file.Imports) == 0 {
			if name, ok := selector.X.(*ast.Ident); ok && name.Obj == nil && paths[name.Name] != "" {
				if line := fmt.Sprintf("import %q\n", paths[name.Name]); !strings.Contains(imports, line) {
					imports += line
				}
			}
		}
		return true
	})
	return header + imports + code
}

const gettingStarted = "docs/getting-started.md"

// Each block is a package of its own, which an overlay places in this module.
func TestTheDocsCompile(t *testing.T) {
	t.Parallel()
	paths, overlay := importPaths(t), map[string]string{}
	var packages []string
	for _, page := range docPages(t) {
		if filepath.ToSlash(page) == gettingStarted {
			continue // its blocks are one program
		}
		for _, block := range codeBlocks(t, page, "go") {
			dir := fmt.Sprintf("./docs/block%d", len(packages))
			overlay[dir+"/main.go"] = tempFile(t, "main.go", asFile(t, page, block, paths))
			packages = append(packages, dir)
		}
	}
	require.NotEmpty(t, packages)
	config, err := json.Marshal(map[string]map[string]string{"Replace": overlay})
	require.NoError(t, err)
	// list -export compiles as build does, but takes no time to link.
	goCommand(t, append([]string{"list", "-export", "-overlay", tempFile(t, "overlay.json", string(config))}, packages...)...)
}

func TestTheREADMEProgramPrintsWhatItSays(t *testing.T) {
	t.Parallel()
	program := codeBlocks(t, "README.md", "go")[0]
	assert.Contains(t, readText(t, "examples/first/main.go"), program)
	assert.Equal(t, "17 legal moves\nRd8#\n1-0 (checkmate)\n", goCommand(t, "run", tempFile(t, "main.go", program)))
}

func TestGettingStartedPrintsWhatItShows(t *testing.T) {
	t.Parallel()
	blocks := codeBlocks(t, gettingStarted, "go")
	frame, steps := blocks[0], strings.Join(blocks[1:], "")
	program := strings.Replace(frame, "// The steps go here.", steps, 1)
	shown := strings.Join(codeBlocks(t, gettingStarted, "text"), "")
	assert.Equal(t, strings.TrimSpace(shown), strings.TrimSpace(goCommand(t, "run", tempFile(t, "main.go", program))))
}

func TestEveryLinkInTheDocsLeadsToAFile(t *testing.T) {
	link := regexp.MustCompile(`\]\(([\w./-]+)(#[\w-]+)?\)`)
	for _, page := range docPages(t) {
		for _, match := range link.FindAllStringSubmatch(readText(t, page), -1) {
			assert.NoError(t, errorOf(os.Stat(filepath.Join(filepath.Dir(page), match[1]))), page)
		}
	}
}
