// Package iter names iterators, and runs one step by step on a goroutine of its own.
package iter

import "internal/host"

type Seq[V any] func(yield func(V) bool)

type Seq2[K, V any] func(yield func(K, V) bool)

func Pull[V any](seq Seq[V]) (next func() (V, bool), stop func()) {
	var current V
	advance, stop := stepwise(func(pause func() bool) {
		seq(func(v V) bool {
			current = v
			return pause()
		})
	})
	return func() (none V, ok bool) {
		if advance() {
			return current, true
		}
		return none, false
	}, stop
}

func Pull2[K, V any](seq Seq2[K, V]) (next func() (K, V, bool), stop func()) {
	var key K
	var value V
	advance, stop := stepwise(func(pause func() bool) {
		seq(func(k K, v V) bool {
			key, value = k, v
			return pause()
		})
	})
	return func() (noKey K, noValue V, ok bool) {
		if advance() {
			return key, value, true
		}
		return noKey, noValue, false
	}, stop
}

// stepwise runs body up to its next pause for each advance. After stop, pause gives false at once.
// A panic or a Goexit of the body goes on in the caller.
func stepwise(body func(pause func() bool)) (advance func() bool, stop func()) {
	var started, inside, stopped, returned, ended bool
	var cause any
	turn := make(chan struct{})
	resume := func() {
		if inside {
			host.Refuse("a call of next or stop from within their iterator")
		}
		if inside = true; started {
			turn <- struct{}{}
		} else {
			started = true
			go func() {
				defer func() {
					cause, ended = recover(), true
					close(turn)
				}()
				body(func() bool {
					if !stopped {
						turn <- struct{}{}
						<-turn
					}
					return !stopped
				})
				returned = true
			}()
		}
		<-turn
		if inside = false; cause != nil {
			panic(cause)
		} else if ended && !returned {
			host.Goexit()
		}
	}
	advance = func() bool {
		if !ended && !stopped {
			resume()
		}
		return !ended && !stopped
	}
	stop = func() {
		running := started && !ended && !stopped
		if stopped = true; running {
			resume()
		}
	}
	return advance, stop
}
