package main

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Only proxy_pass concerns the proxy. The rest keeps nginx in one process and one folder.
const nginxConfig = `daemon off; master_process off; pid nginx.pid; events {}
http {
	access_log off;
	client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
	server { listen %s; location / { proxy_pass %s; } }
}`

func TestEventsPassThroughNginx(t *testing.T) {
	program, err := exec.LookPath("nginx")
	if err != nil {
		t.Skip("nginx is not on the PATH")
	}
	s, dir := newSite(t), t.TempDir()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	require.NoError(t, os.WriteFile(filepath.Join(dir, "nginx.conf"), fmt.Appendf(nil, nginxConfig, free.Addr(), s.url), 0o600))
	nginx := exec.CommandContext(t.Context(), program, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = t.Output()
	require.NoError(t, nginx.Start())
	t.Cleanup(func() { _ = nginx.Wait() }) // it is killed, which counts as an error

	s.url, s.client = "http://"+free.Addr().String(), &http.Client{Timeout: 10 * time.Second}
	require.Eventually(t, func() bool {
		_, err := s.client.Head(s.url)
		return err == nil
	}, 10*time.Second, 10*time.Millisecond)

	white := s.sit("")
	events := bufio.NewReader(s.events(white.ID).Body)
	next := func() string {
		line, err := events.ReadString('\n')
		require.NoError(t, err)
		_, err = events.Discard(len("\n"))
		require.NoError(t, err)
		return line
	}
	assert.Contains(t, next(), `"ply":0`)
	require.Equal(t, 200, s.move(white, 0, "e2e4"))
	assert.Contains(t, next(), `"ply":1`)
}
