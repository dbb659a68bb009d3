package main

import (
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
)

func main() {
	var (
		group sync.WaitGroup
		guard sync.RWMutex
		once  sync.Once
		count atomic.Int32
		total int64
		seen  = map[int]bool{}
	)
	for i := 1; i <= 3; i++ {
		group.Add(1)
		go func(i int) {
			defer group.Done()
			once.Do(func() { fmt.Println("once") })
			count.Add(1)
			atomic.AddInt64(&total, int64(i))
			guard.Lock()
			seen[i] = true
			guard.Unlock()
			runtime.Goexit()
			fmt.Println("not reached")
		}(i)
	}
	group.Wait()
	guard.RLock()
	fmt.Println(count.Load(), total, seen, count.CompareAndSwap(2, 0), count.Swap(5), count.Or(2), count.And(3))
	guard.RUnlock()

	ready, changed := false, sync.NewCond(new(sync.Mutex))
	go func() {
		changed.L.Lock()
		ready = true
		changed.L.Unlock()
		changed.Signal()
	}()
	changed.L.Lock()
	for !ready {
		changed.Wait()
	}
	fmt.Println(changed.L.(*sync.Mutex).TryLock())

	defer func() { fmt.Println(recover()) }()
	runtime.GC()
	group.Done()
}
