package exercise

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"reflect"
	"strings"

	"example.com/gridbook/algo"
	"example.com/gridbook/course/input"
)

// Call returns what fn returns for args, in the form that [Case.Judge] takes. That
// is as it prints or, for a task that is judged by a function, as text that can be read back.
func Call(fn any, args []any, judged bool) string {
	values := make([]reflect.Value, len(args))
	for i, arg := range args {
		values[i] = reflect.ValueOf(arg)
	}
	results := reflect.ValueOf(fn).Call(values)
	if judged && len(results) == 2 { // they are read back as a Pair
		pair := reflect.New(reflect.StructOf([]reflect.StructField{{Name: "First", Type: results[0].Type()}, {Name: "Second", Type: results[1].Type()}})).Elem()
		pair.Field(0).Set(results[0])
		pair.Field(1).Set(results[1])
		results = []reflect.Value{pair}
	}
	return strings.Join(input.Map(results, func(result reflect.Value) string { return encode(result.Interface(), judged) }), ", ")
}

func encode(answer any, judged bool) string {
	if judged && answer != nil {
		if shape, err := input.Derive(reflect.TypeOf(answer), ""); err == nil {
			return shape.Text(answer)
		}
	}
	return printed(answer)
}

type several interface{ results() []any }

func printed(answer any) string {
	if s, ok := answer.(several); ok {
		return printed(s.results()[0]) + ", " + printed(s.results()[1])
	}
	if v := reflect.ValueOf(answer); v.Kind() == reflect.Struct {
		return goSource(v, false, -1)
	}
	return fmt.Sprint(answer)
}

// params returns the fields of a task's input that are arguments.
func params(in reflect.Type) (fields []reflect.StructField) {
	for field := range in.Fields() {
		if field.Tag.Get("arg") != "-" {
			fields = append(fields, field)
		}
	}
	return fields
}

// goSource writes a value as a learner would type it into a cell. Unless most is
// negative, it gives only so many items of each slice, and the start of a long string.
func goSource(v reflect.Value, withType bool, most int) string {
	var parts []string
	switch {
	case v.Type() == reflect.TypeFor[algo.Shape]() && v.CanInterface():
		return fmt.Sprintf("algo.ShapeOf(%q)", v)
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			parts = append(parts, goSource(field, field.Kind() == reflect.Slice || field.Kind() == reflect.Array, most))
		}
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			if i == most || most > 0 && i == 2 && weight(v.Index(0)) > most { // two long rows are enough
				parts = append(parts, fmt.Sprintf("… /* len %d */", v.Len()))
				break
			}
			parts = append(parts, goSource(v.Index(i), false, most))
		}
	case v.Kind() == reflect.String && most >= 0 && v.Len() > 6*most:
		return fmt.Sprintf("%q /* len %d */", clip(v.String(), 6*most), v.Len())
	default:
		return fmt.Sprintf("%#v", v)
	}
	if withType {
		return v.Type().String() + "{" + strings.Join(parts, ", ") + "}"
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// clip returns the first bytes of a text.
func clip(text string, most int) string {
	if len(text) > most {
		text = strings.TrimSuffix(strings.ToValidUTF8(text[:most], "\uFFFD"), "\uFFFD") + "…"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}

// weight returns how many numbers and letters a value holds.
func weight(v reflect.Value) (total int) {
	switch v.Kind() {
	case reflect.String, reflect.Map:
		return v.Len()
	case reflect.Slice, reflect.Array:
		if v.Type().Elem().Kind() <= reflect.Float64 {
			return v.Len()
		}
		for i := range v.Len() {
			total += weight(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			total += weight(v.Field(i))
		}
	}
	return max(total, 1)
}

// digest returns a short name for a value, the same on every machine.
func digest(value any) string {
	h := fnv.New64a()
	_, _ = h.Write(appendValue(nil, reflect.ValueOf(value))) // a hash takes all
	return fmt.Sprintf("%x", h.Sum64())
}

func appendValue(b []byte, v reflect.Value) []byte {
	switch {
	case v.CanInt():
		return binary.AppendVarint(b, v.Int())
	case v.Kind() == reflect.String:
		return append(binary.AppendUvarint(b, uint64(v.Len())), v.String()...)
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		b = binary.AppendUvarint(b, uint64(v.Len()))
		for i := range v.Len() {
			b = appendValue(b, v.Index(i))
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			b = appendValue(b, v.Field(i))
		}
	default:
		return fmt.Appendln(b, v)
	}
	return b
}
