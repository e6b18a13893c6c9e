package judge

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/gridbook/course"
	"example.com/gridbook/internal/files/newfiles"
)

// Export writes p into dir as a Kattis problem package. It only ever adds
// files: if one is there already with other contents, it writes nothing.
// The course's import path, module, tells its packages from those of other courses.
func Export(ctx context.Context, module string, p course.Problem, dir string, stdout, stderr io.Writer) error {
	files, err := kattisPackage(module, p)
	if err != nil {
		return err
	}
	judged := Of(p).Task.Judged()
	if judged {
		validator, err := validatorFiles(ctx, p)
		if err != nil {
			return err
		}
		maps.Copy(files, validator)
	}
	if err = newfiles.Write(dir, files); err == nil && judged {
		err = os.Chmod(filepath.Join(dir, validatorFolder+"build"), 0o755)
	}
	if err != nil {
		return fmt.Errorf("cannot export to %s: %w", dir, err)
	}
	for _, part := range []string{statementFile, "input_validators/", "submissions/accepted/"} {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(files)), func(name string) bool { return strings.HasPrefix(name, part) }) {
			fmt.Fprintf(stderr, "note: the format wants %s, which the _kit of %s lacks\n", part, p.Name)
		}
	}
	if abs, err := filepath.Abs(dir); err == nil && !regexp.MustCompile(`^[a-z0-9]+$`).MatchString(filepath.Base(abs)) {
		fmt.Fprintf(stderr, "note: the format wants a folder named with a-z and 0-9 only, such as %q, not %q\n", p.Name, filepath.Base(abs))
	}
	_, err = fmt.Fprintf(stdout, "%s holds the package of %s: %d files\n", dir, p.Name, len(files))
	return err
}
