package judge

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// adoptOrphans makes this process the parent of any descendant that loses its
// own, so that one which left its process group can still be found. It returns
// a function that kills and reaps them. Children that the process has already,
// as it may when a shell starts it with exec, are spared.
func adoptOrphans() (kill func()) {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // failing that, there are just no orphans to find
	spared := strayChildren()
	return func() {
		// Each death hands us that process's own children, so look again.
		for killed := true; killed; {
			killed = false
			for _, pid := range strayChildren() {
				if !slices.Contains(spared, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
					_, _ = unix.Wait4(pid, nil, 0, nil)
					killed = true
				}
			}
		}
	}
}

// strayChildren lists the children that are not in this process's own group.
func strayChildren() []int {
	if unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) == unix.ECHILD {
		return nil // the usual case, and much quicker than reading /proc
	}
	var pids []int
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // "pid (name) state parent group ..."
		var state string
		var parent, group int
		_, err = fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent, &group)
		if err == nil && parent == os.Getpid() && group != unix.Getpgrp() {
			pids = append(pids, pid)
		}
	}
	return pids
}
