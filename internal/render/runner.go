package render

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"example.com/gridbook/internal/gotool"
	"example.com/gridbook/internal/gotool/checkout"
	"example.com/gridbook/internal/notebook/cells"
	"example.com/gridbook/internal/notebook/counter"
	"example.com/gridbook/internal/notebook/ipynb"
	"example.com/gridbook/internal/notebook/kernel"
	"example.com/gridbook/internal/notebook/stale"
	"golang.org/x/sync/semaphore"
)

// A run is a notebook that has been executed in memory.
type run struct {
	name, path  string
	file        []byte          // as it was read
	nb          *ipynb.Notebook // with the stored outputs
	fingerprint string          // of the code that ran
	results     map[int]*kernel.Result
	language    map[string]any
}

// A runner runs notebooks, a few at a time, each on a kernel of its own.
type runner struct {
	course *course
	log    *progress
	finish func(*run) error // store or compare
	slots  *semaphore.Weighted

	mu    sync.Mutex
	tools string // the kernel's folder, once it is built
}

func newRunner(c *course, log *progress, finish func(*run) error) *runner {
	return &runner{course: c, log: log, finish: finish, slots: semaphore.NewWeighted(int64(c.opt.Jobs))}
}

func (r *runner) install(ctx context.Context) (tools string, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.tools == "" {
		r.tools, err = kernel.Install(ctx, r.log)
	}
	return r.tools, err
}

// runAll runs every notebook, even if some fail, and joins their errors.
func (r *runner) runAll(ctx context.Context, notebooks []notebook) error {
	if len(notebooks) == 0 {
		return nil
	}
	if _, err := r.install(ctx); err != nil {
		return err
	}
	// The longest go first, so that none is left to run alone at the end.
	slices.SortStableFunc(notebooks, func(a, b notebook) int { return b.cells - a.cells })
	errs := make([]error, len(notebooks))
	var wg sync.WaitGroup
	for i, n := range notebooks {
		if errs[i] = r.slots.Acquire(ctx, 1); errs[i] != nil {
			break
		}
		wg.Go(func() {
			defer r.slots.Release(1)
			errs[i] = r.run(ctx, n.name)
		})
	}
	wg.Wait()
	// A full disk is one fault, however many notebooks it stops. The go command tells of it in words.
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil && strings.Contains(err.Error(), syscall.ENOSPC.Error()) }); i >= 0 {
		return errs[i]
	}
	return errors.Join(errs...)
}

// run runs one notebook. The caller holds a slot.
func (r *runner) run(ctx context.Context, name string) (err error) {
	tools, err := r.install(ctx)
	if err != nil {
		return err
	}
	n := &run{name: name, path: r.course.path(name), results: map[int]*kernel.Result{}}
	if n.nb, n.file, err = ipynb.ReadFile(r.course.files, name); err != nil {
		return err
	}
	// Taken first: an edit of a package during the run leaves the notebook stale.
	if n.fingerprint, err = stale.Fingerprint(n.nb, gotool.FindModule(filepath.Dir(n.path))); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}

	start := time.Now()
	r.log.begin(name, cellsThatRun(n.nb))
	if err = errors.Join(r.execute(ctx, tools, n), ctx.Err()); err == nil {
		err = n.weigh(ctx)
	}
	if err == nil {
		err = r.finish(n)
	}
	switch r.log.end(name); {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		r.log.print("failed " + name)
	default:
		r.log.print(fmt.Sprintf("ran %s in %.1f s", name, time.Since(start).Seconds()))
	}
	return err
}

func (r *runner) execute(ctx context.Context, tools string, n *run) (err error) {
	k, err := kernel.Start(ctx, tools, filepath.Dir(n.path))
	if err != nil {
		return fmt.Errorf("%s: %w", n.name, err)
	}
	defer func() { err = errors.Join(err, k.Close()) }()
	n.language = k.Language

	limit := r.course.opt.Timeout
	late := fmt.Errorf("no end after %v; it may loop forever, or wait for standard input, which a notebook does not have (--timeout changes the limit)", limit)
	for i, cell := range n.nb.Cells {
		if !stale.Runs(cell) {
			continue
		}
		cellCtx, cancel := context.WithTimeoutCause(ctx, limit, late)
		result, err := k.Execute(cellCtx, cell.Source)
		cancel()
		if errors.Is(err, kernel.ErrWidget) {
			err = fmt.Errorf("no end after %v; %w; tag the cell skip-execution, and run it in Jupyter", limit, err)
		}
		if err != nil {
			return fmt.Errorf("%s: cell %d: %w", n.name, i+1, err)
		}
		n.results[i] = result
		if result.Failed && !stale.MayFail(cell) {
			return n.failure(i)
		}
		if doubt := n.doubt(i); doubt != "" {
			r.log.print(fmt.Sprintf("warning: %s: cell %d: %s", n.name, i+1, doubt))
		}
		r.log.step(n.name)
	}
	return nil
}

// weigh tries the limits of the tasks that the notebook checks, which a cell cannot: its answers have no probes.
func (n *run) weigh(ctx context.Context) error {
	var tasks []string
	for _, cell := range n.nb.Cells {
		for _, call := range cells.Calls(cells.Cell{Source: cell.Source}, "lesson") {
			if stale.Runs(cell) && call.Func == "Check" && len(call.Args) > 0 {
				tasks = append(tasks, strings.Trim(call.Args[0], "\"`"))
			}
		}
	}
	if c := checkout.Around(filepath.Dir(n.path)); c != nil && tasks != nil {
		if err := counter.Weigh(ctx, c, slices.Compact(slices.Sorted(slices.Values(tasks)))...); err != nil {
			return fmt.Errorf("%s: %w", n.name, err)
		}
	}
	return nil
}
