// The descriptor of a Swiss map's type, its header and a table, as gc has them from 1.24 on.
type goconformMapType struct {
	key, element, group            unsafe.Pointer
	hasher                         func(key unsafe.Pointer, seed uintptr) uintptr
	groupSize, slotSize, elementAt uintptr
	flags                          uint32
}

type goconformHeader struct {
	count        uint64
	seed         uintptr
	directory    unsafe.Pointer
	entries      uintptr
	depth, shift uint8
}

type goconformTable struct {
	used, capacity, growthLeft uint16
	depth                      uint8
	index                      int
	groups                     unsafe.Pointer
	lastGroup                  uint64
}

const (
	goconformKeysAreIndirect = 4
	goconformEmpty           = 0x80
	goconformTombstone       = 0xFE
	goconformMostEntries     = 1 << 24

	goconformSampleKey     = 0x1234567
	goconformSampleElement = 0x1122334455667788
	goconformSampleSize    = 20
)

var goconformSample map[int32]int64

// WebAssembly has words of 64 bits, and from Go 1.26 hashes of 32.
var goconformHashIsWide bool

var goconformForeign = goconformSelfTest()

// goconformSelfTest looks for known contents where they should lie. It asks nothing of control
// bytes, of probing or of the load, since a fault there is for the rules to find.
func goconformSelfTest() string {
	goconformSample = map[int32]int64{}
	goconformSample[goconformSampleKey] = goconformSampleElement
	t, m := goconformParts(goconformSample)
	if *(*[2]uint8)(goconformAt(goconformFields(t), 4*goconformWord)) == [2]uint8{4, 8} {
		// Those are the sizes of the key and the element.
		return "the type's descriptor is that of a bucket map"
	}
	if !goconformHasSampleSizes(t) {
		return "the type's descriptor lacks the sizes of a slot and of a group of eight"
	}
	h := (*goconformHeader)(m)
	// The words are not yet known to be pointers, so the collector must not see them as such.
	seed, small := h.seed, *(*uintptr)(unsafe.Pointer(&h.directory))
	for key := int32(1); key < goconformSampleSize; key++ {
		goconformSample[key] = 0
	}
	if h.count != goconformSampleSize || h.seed != seed || h.depth > 1 || h.entries != 1<<h.depth ||
		*(*uintptr)(unsafe.Pointer(&h.directory)) == small || !goconformPointsNear(&h.directory, m) {
		return "the header does not hold the count, the seed, the directory and its depth in their places"
	}
	found := false
	for i := uintptr(0); i < h.entries; i++ {
		entry := (*unsafe.Pointer)(goconformAt(h.directory, i*goconformWord))
		if !goconformPointsNear(entry, m) || !goconformIsTable((*goconformTable)(*entry), m) {
			return "a table does not hold its counts and its groups in their places"
		}
		found = found || goconformHoldsSample(t, (*goconformTable)(*entry))
	}
	if !found {
		return "a group is not a control word and eight slots of a key and its element"
	}
	for key := int32(0); key < 8; key++ {
		hash := goconformWholeHash(t, m, goconformHide(unsafe.Pointer(&key)))
		goconformHashIsWide = goconformHashIsWide || uint64(hash)>>32 != 0
	}
	goconformSample = nil
	return ""
}

func goconformHasSampleSizes(t unsafe.Pointer) bool {
	large, _ := goconformParts(map[[200]byte]bool(nil))
	d := (*goconformMapType)(goconformFields(t))
	return (d.slotSize == 12 || d.slotSize == 16) && d.elementAt == d.slotSize-8 &&
		d.groupSize == 8+8*d.slotSize && d.flags&goconformKeysAreIndirect == 0 &&
		(*goconformMapType)(goconformFields(large)).flags&goconformKeysAreIndirect != 0
}

// goconformPointsNear says whether a word could point into the heap that holds known.
func goconformPointsNear(word *unsafe.Pointer, known unsafe.Pointer) bool {
	address := uint64(*(*uintptr)(unsafe.Pointer(word)))
	return address >= 1<<16 && address%4 == 0 && (address-uint64(uintptr(known))+1<<40)>>41 == 0
}

func goconformIsTable(table *goconformTable, known unsafe.Pointer) bool {
	return goconformGroups(table) != 0 && goconformPointsNear(&table.groups, known) &&
		(table.used == goconformSampleSize || table.growthLeft != goconformSampleSize)
}

func goconformHoldsSample(t unsafe.Pointer, table *goconformTable) bool {
	d := (*goconformMapType)(goconformFields(t))
	for i := uintptr(0); i < uintptr(table.capacity); i++ {
		slot := goconformAt(table.groups, i/8*d.groupSize+8+i%8*d.slotSize)
		if *(*int32)(slot) == goconformSampleKey {
			return *(*int64)(goconformAt(slot, d.elementAt)) == goconformSampleElement
		}
	}
	return false
}

// goconformGroups gives 0 if a table's two statements of its size disagree.
func goconformGroups(table *goconformTable) uintptr {
	if table.capacity%8 != 0 || table.lastGroup+1 != uint64(table.capacity/8) {
		return 0
	}
	return uintptr(table.capacity / 8)
}

func goconformGroup(t, groups unsafe.Pointer, index uintptr) unsafe.Pointer {
	return goconformAt(groups, index*(*goconformMapType)(goconformFields(t)).groupSize)
}

// The first slot has the lowest byte of the control word, in either byte order.
func goconformControl(group unsafe.Pointer, slot uintptr) uint8 {
	return uint8(*(*uint64)(group) >> (8 * slot))
}

// goconformTableAt gives the table at an entry of the directory, and how many in a row point to it.
func goconformTableAt(h *goconformHeader, first uintptr) (table *goconformTable, n uintptr) {
	table = *(**goconformTable)(goconformAt(h.directory, first*goconformWord))
	for n = 1; first+n < h.entries; n++ {
		if *(**goconformTable)(goconformAt(h.directory, (first+n)*goconformWord)) != table {
			break
		}
	}
	return table, n
}

func goconformWholeHash(t, m, key unsafe.Pointer) uintptr {
	return (*goconformMapType)(goconformFields(t)).hasher(key, (*goconformHeader)(m).seed)
}

func goconformMapHash(t, m, key unsafe.Pointer) uintptr {
	hash := uint64(goconformWholeHash(t, m, key))
	if !goconformHashIsWide {
		hash |= hash << 32
	}
	return uintptr(hash)
}

func goconformMapFigure(what string, t, m unsafe.Pointer) uint64 {
	h := (*goconformHeader)(m)
	if what == "seed" {
		return uint64(uint32(h.seed))
	}
	if h.directory == nil || h.entries > goconformMostEntries {
		return 0
	}
	if h.entries == 0 {
		return goconformTally(what, t, h.directory, 1)
	}
	var sum uint64
	for i := uintptr(0); i < h.entries; {
		table, n := goconformTableAt(h, i)
		if i += n; table != nil && what == "tables" {
			sum++
		} else if table != nil {
			sum += goconformTally(what, t, table.groups, goconformGroups(table))
		}
	}
	return sum
}

func goconformTally(what string, t, groups unsafe.Pointer, length uintptr) (n uint64) {
	if what == "groups" {
		return uint64(length)
	}
	for i := uintptr(0); what == "tombstones" && i < 8*length; i++ {
		if goconformControl(goconformGroup(t, groups, i/8), i%8) == goconformTombstone {
			n++
		}
	}
	return n
}

func goconformMapDump(r *goconformRecord, t, m unsafe.Pointer) {
	h := (*goconformHeader)(m)
	goconformNamed(r, "count", h.count)
	goconformText(r, "seed")
	goconformHex(r, uint64(h.seed))
	goconformNamed(r, "depth", uint64(h.depth))
	goconformNamed(r, "shift", uint64(h.shift))
	goconformLine(r)
	if h.entries > goconformMostEntries || (h.entries > 0 && h.directory == nil) {
		goconformGiveUp(r, "the header has a length that its directory cannot have")
		return
	}
	if h.entries == 0 && h.directory != nil {
		goconformSlots(r, t, m, h.directory, 1)
	}
	for i := uintptr(0); i < h.entries; {
		table, n := goconformTableAt(h, i)
		i += n
		goconformText(r, "table")
		goconformNamed(r, "entries", uint64(n))
		if table == nil {
			goconformLine(r)
			continue
		}
		goconformNamed(r, "used", uint64(table.used))
		goconformNamed(r, "capacity", uint64(table.capacity))
		goconformNamed(r, "growthLeft", uint64(table.growthLeft))
		goconformNamed(r, "depth", uint64(table.depth))
		goconformNamed(r, "index", uint64(table.index))
		goconformLine(r)
		if table.groups != nil {
			goconformSlots(r, t, m, table.groups, goconformGroups(table))
		}
	}
}

func goconformNamed(r *goconformRecord, name string, value uint64) {
	goconformText(r, name)
	goconformDecimal(r, value)
}

// A slot is shown as its control byte, and a full one also with a colon and its key's hash.
func goconformSlots(r *goconformRecord, t, m, groups unsafe.Pointer, length uintptr) {
	d := (*goconformMapType)(goconformFields(t))
	for index := uintptr(0); index < length; index++ {
		goconformNamed(r, "group", uint64(index))
		group := goconformGroup(t, groups, index)
		for i := uintptr(0); i < 8; i++ {
			control := goconformControl(group, i)
			goconformHex(r, uint64(control))
			if control >= goconformEmpty {
				continue
			}
			// A key of no size has no byte to point to, and may lie just past its group.
			key := group
			if d.slotSize > 0 {
				key = goconformAt(group, 8+i*d.slotSize)
			}
			if d.flags&goconformKeysAreIndirect != 0 {
				key = *(*unsafe.Pointer)(key)
			}
			goconformByte(r, ':')
			if key != nil && goconformReflexive(t, key) {
				goconformDigits(r, uint64(goconformWholeHash(t, m, key)), 16)
			}
		}
		goconformLine(r)
	}
}
