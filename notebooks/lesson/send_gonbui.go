//go:build !nogonbui

package lesson

import (
	"github.com/janpfeifer/gonb/gonbui"
	"github.com/janpfeifer/gonb/gonbui/protocol"
)

// send hands a display to the kernel, and waits until it has arrived: what is
// sent just before a program ends is otherwise lost at random.
func send(data *protocol.DisplayData) error {
	gonbui.SendData(data)
	gonbui.Sync()
	return gonbui.Error()
}
