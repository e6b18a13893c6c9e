package judge

import (
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

// maxOutput is the most that one run may print, in bytes.
const maxOutput = 1 << 20

// A capture is a pipe that keeps what a program writes, up to one byte over
// maxOutput, and throws the rest away. Unlike the pipes of package exec, it
// lets Wait return while a child of the program still holds the other end.
type capture struct {
	r, w *os.File
	full chan struct{} // closed when maxOutput is passed
	done chan struct{} // closed when all writers have gone

	mu   sync.Mutex
	kept strings.Builder
}

func newCapture() (*capture, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{r: r, w: w, full: make(chan struct{}), done: make(chan struct{})}
	go func() {
		defer close(c.done)
		if _, err := io.CopyN(c, r, maxOutput+1); err == nil {
			close(c.full)
			_, _ = io.Copy(io.Discard, r)
		}
	}()
	return c, nil
}

func (c *capture) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.kept.Write(p)
}

// text returns what was written by a program that has ended.
func (c *capture) text() string {
	c.w.Close()
	select {
	case <-c.done:
	case <-time.After(2 * time.Second): // a process beyond our reach holds the pipe
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.kept.String()
}

func (c *capture) close() {
	c.w.Close()
	c.r.Close()
}
