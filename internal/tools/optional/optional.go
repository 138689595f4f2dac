// Package optional tells a JSON field that was left out from one that was null,
// as a PATCH must. It knows nothing of Contig.
package optional

import "encoding/json"

// Field is left out (the zero value), null, or a value. Tag it `omitzero`.
type Field[T any] struct {
	Given bool
	Value *T // nil for null
}

// Of returns a field that holds value.
func Of[T any](value T) Field[T] { return Field[T]{Given: true, Value: &value} }

// Or returns the field's value, which is nil for null, or current if it was left out.
func (f Field[T]) Or(current *T) *T {
	if f.Given {
		return f.Value
	}
	return current
}

// IsZero reports whether the field was left out.
func (f Field[T]) IsZero() bool { return !f.Given }

// MarshalJSON writes the value, or null.
func (f Field[T]) MarshalJSON() ([]byte, error) { return json.Marshal(f.Value) }

// UnmarshalJSON reads a value or null.
func (f *Field[T]) UnmarshalJSON(data []byte) error {
	f.Given = true
	return json.Unmarshal(data, &f.Value)
}

// Same reports whether two values that may be missing are both missing, or equal.
func Same[T comparable](a, b *T) bool { return a == b || a != nil && b != nil && *a == *b }
