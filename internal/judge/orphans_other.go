//go:build !linux

package judge

// adoptOrphans does nothing here: only Linux hands a process the descendants
// that have left their group.
func adoptOrphans() (kill func()) { return func() {} }
