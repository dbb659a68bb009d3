// Package atomic reads and writes a variable under a lock that is known by its address.
package atomic

import (
	"internal/host"
	"unsafe"
)

// hold panics for a nil pointer before it locks.
func hold[T any](addr *T) { host.Lock(&*addr) }

func load[T any](addr *T) T {
	hold(addr)
	value := *addr
	host.Unlock(addr)
	return value
}

func swap[T any](addr *T, value T) T {
	hold(addr)
	value, *addr = *addr, value
	host.Unlock(addr)
	return value
}

func replace[T comparable](addr *T, old, value T) bool {
	hold(addr)
	same := *addr == old
	if same {
		*addr = value
	}
	host.Unlock(addr)
	return same
}

// update gives the old value.
func update[T any](addr *T, change func(T) T) T {
	hold(addr)
	old := *addr
	*addr = change(old)
	host.Unlock(addr)
	return old
}

type integer interface {
	int32 | int64 | uint32 | uint64 | uintptr
}

func add[T integer](addr *T, delta T) T {
	return update(addr, func(n T) T { return n + delta }) + delta
}

func and[T integer](addr *T, mask T) T { return update(addr, func(n T) T { return n & mask }) }

func or[T integer](addr *T, mask T) T { return update(addr, func(n T) T { return n | mask }) }

func LoadInt32(addr *int32) int32                          { return load(addr) }
func StoreInt32(addr *int32, val int32)                    { swap(addr, val) }
func SwapInt32(addr *int32, new int32) int32               { return swap(addr, new) }
func CompareAndSwapInt32(addr *int32, old, new int32) bool { return replace(addr, old, new) }
func AddInt32(addr *int32, delta int32) int32              { return add(addr, delta) }
func AndInt32(addr *int32, mask int32) int32               { return and(addr, mask) }
func OrInt32(addr *int32, mask int32) int32                { return or(addr, mask) }

type Int32 struct{ v int32 }

func (x *Int32) Load() int32                        { return load(&x.v) }
func (x *Int32) Store(val int32)                    { swap(&x.v, val) }
func (x *Int32) Swap(new int32) int32               { return swap(&x.v, new) }
func (x *Int32) CompareAndSwap(old, new int32) bool { return replace(&x.v, old, new) }
func (x *Int32) Add(delta int32) int32              { return add(&x.v, delta) }
func (x *Int32) And(mask int32) int32               { return and(&x.v, mask) }
func (x *Int32) Or(mask int32) int32                { return or(&x.v, mask) }

func LoadInt64(addr *int64) int64                          { return load(addr) }
func StoreInt64(addr *int64, val int64)                    { swap(addr, val) }
func SwapInt64(addr *int64, new int64) int64               { return swap(addr, new) }
func CompareAndSwapInt64(addr *int64, old, new int64) bool { return replace(addr, old, new) }
func AddInt64(addr *int64, delta int64) int64              { return add(addr, delta) }
func AndInt64(addr *int64, mask int64) int64               { return and(addr, mask) }
func OrInt64(addr *int64, mask int64) int64                { return or(addr, mask) }

type Int64 struct{ v int64 }

func (x *Int64) Load() int64                        { return load(&x.v) }
func (x *Int64) Store(val int64)                    { swap(&x.v, val) }
func (x *Int64) Swap(new int64) int64               { return swap(&x.v, new) }
func (x *Int64) CompareAndSwap(old, new int64) bool { return replace(&x.v, old, new) }
func (x *Int64) Add(delta int64) int64              { return add(&x.v, delta) }
func (x *Int64) And(mask int64) int64               { return and(&x.v, mask) }
func (x *Int64) Or(mask int64) int64                { return or(&x.v, mask) }

func LoadUint32(addr *uint32) uint32                          { return load(addr) }
func StoreUint32(addr *uint32, val uint32)                    { swap(addr, val) }
func SwapUint32(addr *uint32, new uint32) uint32              { return swap(addr, new) }
func CompareAndSwapUint32(addr *uint32, old, new uint32) bool { return replace(addr, old, new) }
func AddUint32(addr *uint32, delta uint32) uint32             { return add(addr, delta) }
func AndUint32(addr *uint32, mask uint32) uint32              { return and(addr, mask) }
func OrUint32(addr *uint32, mask uint32) uint32               { return or(addr, mask) }

type Uint32 struct{ v uint32 }

func (x *Uint32) Load() uint32                        { return load(&x.v) }
func (x *Uint32) Store(val uint32)                    { swap(&x.v, val) }
func (x *Uint32) Swap(new uint32) uint32              { return swap(&x.v, new) }
func (x *Uint32) CompareAndSwap(old, new uint32) bool { return replace(&x.v, old, new) }
func (x *Uint32) Add(delta uint32) uint32             { return add(&x.v, delta) }
func (x *Uint32) And(mask uint32) uint32              { return and(&x.v, mask) }
func (x *Uint32) Or(mask uint32) uint32               { return or(&x.v, mask) }

func LoadUint64(addr *uint64) uint64                          { return load(addr) }
func StoreUint64(addr *uint64, val uint64)                    { swap(addr, val) }
func SwapUint64(addr *uint64, new uint64) uint64              { return swap(addr, new) }
func CompareAndSwapUint64(addr *uint64, old, new uint64) bool { return replace(addr, old, new) }
func AddUint64(addr *uint64, delta uint64) uint64             { return add(addr, delta) }
func AndUint64(addr *uint64, mask uint64) uint64              { return and(addr, mask) }
func OrUint64(addr *uint64, mask uint64) uint64               { return or(addr, mask) }

type Uint64 struct{ v uint64 }

func (x *Uint64) Load() uint64                        { return load(&x.v) }
func (x *Uint64) Store(val uint64)                    { swap(&x.v, val) }
func (x *Uint64) Swap(new uint64) uint64              { return swap(&x.v, new) }
func (x *Uint64) CompareAndSwap(old, new uint64) bool { return replace(&x.v, old, new) }
func (x *Uint64) Add(delta uint64) uint64             { return add(&x.v, delta) }
func (x *Uint64) And(mask uint64) uint64              { return and(&x.v, mask) }
func (x *Uint64) Or(mask uint64) uint64               { return or(&x.v, mask) }

func LoadUintptr(addr *uintptr) uintptr                          { return load(addr) }
func StoreUintptr(addr *uintptr, val uintptr)                    { swap(addr, val) }
func SwapUintptr(addr *uintptr, new uintptr) uintptr             { return swap(addr, new) }
func CompareAndSwapUintptr(addr *uintptr, old, new uintptr) bool { return replace(addr, old, new) }
func AddUintptr(addr *uintptr, delta uintptr) uintptr            { return add(addr, delta) }
func AndUintptr(addr *uintptr, mask uintptr) uintptr             { return and(addr, mask) }
func OrUintptr(addr *uintptr, mask uintptr) uintptr              { return or(addr, mask) }

type Uintptr struct{ v uintptr }

func (x *Uintptr) Load() uintptr                        { return load(&x.v) }
func (x *Uintptr) Store(val uintptr)                    { swap(&x.v, val) }
func (x *Uintptr) Swap(new uintptr) uintptr             { return swap(&x.v, new) }
func (x *Uintptr) CompareAndSwap(old, new uintptr) bool { return replace(&x.v, old, new) }
func (x *Uintptr) Add(delta uintptr) uintptr            { return add(&x.v, delta) }
func (x *Uintptr) And(mask uintptr) uintptr             { return and(&x.v, mask) }
func (x *Uintptr) Or(mask uintptr) uintptr              { return or(&x.v, mask) }

func LoadPointer(addr *unsafe.Pointer) unsafe.Pointer                     { return load(addr) }
func StorePointer(addr *unsafe.Pointer, val unsafe.Pointer)               { swap(addr, val) }
func SwapPointer(addr *unsafe.Pointer, new unsafe.Pointer) unsafe.Pointer { return swap(addr, new) }
func CompareAndSwapPointer(addr *unsafe.Pointer, old, new unsafe.Pointer) bool {
	return replace(addr, old, new)
}

type Pointer[T any] struct{ v *T }

func (x *Pointer[T]) Load() *T                        { return load(&x.v) }
func (x *Pointer[T]) Store(val *T)                    { swap(&x.v, val) }
func (x *Pointer[T]) Swap(new *T) *T                  { return swap(&x.v, new) }
func (x *Pointer[T]) CompareAndSwap(old, new *T) bool { return replace(&x.v, old, new) }

type Bool struct{ v bool }

func (x *Bool) Load() bool                        { return load(&x.v) }
func (x *Bool) Store(val bool)                    { swap(&x.v, val) }
func (x *Bool) Swap(new bool) bool                { return swap(&x.v, new) }
func (x *Bool) CompareAndSwap(old, new bool) bool { return replace(&x.v, old, new) }

type Value struct{ v any }

func (v *Value) Load() any { return load(&v.v) }

func (v *Value) Store(val any) { v.exchange("store", val) }

func (v *Value) Swap(new any) any { return v.exchange("swap", new) }

func (v *Value) exchange(name string, val any) any {
	if val == nil {
		panic("sync/atomic: " + name + " of nil value into Value")
	}
	hold(&v.v)
	old := v.v
	suits := old == nil || host.SameType(old, val)
	if suits {
		v.v = val
	}
	if host.Unlock(&v.v); !suits {
		panic("sync/atomic: " + name + " of inconsistently typed value into Value")
	}
	return old
}
