// Package errors makes errors and searches those that wrap others.
package errors

import "internal/host"

type errorString struct{ s string }

func (e *errorString) Error() string { return e.s }

func New(text string) error { return &errorString{text} }

func Unwrap(err error) error {
	if wrapper, ok := err.(interface{ Unwrap() error }); ok {
		return wrapper.Unwrap()
	}
	return nil
}

// search goes through the tree of err, depth first, until an error is found.
func search(err error, found func(error) bool) bool {
	if err == nil {
		return false
	}
	if found(err) {
		return true
	}
	if wrapper, ok := err.(interface{ Unwrap() []error }); ok && host.Release() >= 20 {
		for _, inner := range wrapper.Unwrap() {
			if search(inner, found) {
				return true
			}
		}
		return false
	}
	return search(Unwrap(err), found)
}

func Is(err, target error) bool {
	if target == nil {
		return err == nil
	}
	return search(err, func(err error) bool {
		if host.Comparable(target) && err == target {
			return true
		}
		own, ok := err.(interface{ Is(error) bool })
		return ok && own.Is(target)
	})
}

func As(err error, target any) bool {
	if err == nil && host.Release() >= 22 {
		return false
	}
	if host.Kind(target) != "pointer" || host.IsNil(target) {
		host.Refuse("errors.As with a target that points to nothing")
	}
	if _, ok := host.Parts(target)[0].(error); !ok && host.PartInterface(target, 0) == "" {
		host.Refuse("errors.As with a target that points to no error")
	}
	return search(err, func(err error) bool {
		if host.Assign(target, err) {
			return true
		}
		own, ok := err.(interface{ As(any) bool })
		return ok && own.As(target)
	})
}

func AsType[E error](err error) (E, bool) {
	var target, none E
	if As(err, &target) {
		return target, true
	}
	return none, false
}

type joinError struct{ errs []error }

func (e *joinError) Unwrap() []error { return e.errs }

func (e *joinError) Error() string {
	text := e.errs[0].Error()
	for _, err := range e.errs[1:] {
		text += "\n" + err.Error()
	}
	return text
}

func Join(errs ...error) error {
	var kept []error
	for _, err := range errs {
		if err != nil {
			kept = append(kept, err)
		}
	}
	if kept == nil {
		return nil
	}
	return &joinError{kept}
}
