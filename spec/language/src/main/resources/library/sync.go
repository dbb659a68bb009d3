// Package sync lets goroutines wait for each other. The evaluator knows a lock or a counter by
// the address of its field.
package sync

import "internal/host"

type Locker interface {
	Lock()
	Unlock()
}

type Mutex struct {
	lock int32
	// What the evaluator says of the lock, unless this is a copy.
	held bool
}

func (m *Mutex) Lock() {
	host.Lock(&m.lock)
	m.become(true)
}

func (m *Mutex) TryLock() bool {
	taken := host.TryLock(&m.lock)
	if taken {
		m.become(true)
	}
	return taken
}

func (m *Mutex) Unlock() {
	if !m.held {
		host.Fatal("sync: unlock of unlocked mutex")
	}
	m.become(false)
	if !host.Unlock(&m.lock) {
		host.Refuse("a copy of a locked sync.Mutex")
	}
}

func (m *Mutex) become(held bool) {
	if m.held == held {
		host.Refuse("a copy of a locked sync.Mutex")
	}
	m.held = held
}

// An RWMutex has its gate held by a writer from the time that it waits for the readers to leave.
type RWMutex struct {
	gate    Mutex
	readers int32
}

func (rw *RWMutex) Lock() {
	rw.gate.Lock()
	host.Await(&rw.readers)
}

func (rw *RWMutex) Unlock() { rw.gate.Unlock() }

func (rw *RWMutex) RLock() {
	rw.gate.Lock()
	host.Count(&rw.readers, 1)
	rw.gate.Unlock()
}

func (rw *RWMutex) RUnlock() {
	if host.Count(&rw.readers, -1) < 0 {
		host.Fatal("sync: RUnlock of unlocked RWMutex")
	}
}

type WaitGroup struct{ counter int32 }

func (wg *WaitGroup) Add(delta int) {
	if host.Count(&wg.counter, delta) < 0 {
		panic("sync: negative WaitGroup counter")
	}
}

func (wg *WaitGroup) Done() { wg.Add(-1) }

func (wg *WaitGroup) Wait() { host.Await(&wg.counter) }

func (wg *WaitGroup) Go(f func()) {
	wg.Add(1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				panic(cause)
			}
			wg.Done()
		}()
		f()
	}()
}

type Once struct {
	guard Mutex
	used  bool
}

func (o *Once) Do(f func()) {
	o.guard.Lock()
	defer o.guard.Unlock()
	if !o.used {
		o.used = true
		f()
	}
}

type Cond struct {
	L       Locker
	guard   Mutex
	waiting *waiter
}

type waiter struct {
	woken chan struct{}
	later *waiter
}

func NewCond(l Locker) *Cond { return &Cond{L: l} }

func (c *Cond) Wait() {
	self := &waiter{woken: make(chan struct{})}
	c.guard.Lock()
	last := &c.waiting
	for *last != nil {
		last = &(*last).later
	}
	*last = self
	c.guard.Unlock()
	c.L.Unlock()
	<-self.woken
	c.L.Lock()
}

// Signal may wake any waiter, and usually the one that has waited longest.
func (c *Cond) Signal() {
	c.guard.Lock()
	if link := &c.waiting; *link != nil {
		for (*link).later != nil && host.Choose(2) == 1 {
			link = &(*link).later
		}
		close((*link).woken)
		*link = (*link).later
	}
	c.guard.Unlock()
}

func (c *Cond) Broadcast() {
	c.guard.Lock()
	for ; c.waiting != nil; c.waiting = c.waiting.later {
		close(c.waiting.woken)
	}
	c.guard.Unlock()
}
