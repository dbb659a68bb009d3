package driver

// Repeated for each map type of the menu, with its number for ID and its types for KEY and ELEMENT.

func MapTypeID() uintptr { return descriptorOf(map[KEY]ELEMENT(nil)) }

func GetID(m *map[KEY]ELEMENT, k *KEY, v *ELEMENT) { *v = (*m)[*k] }

func LookupID(m *map[KEY]ELEMENT, k *KEY, v *ELEMENT) (ok bool) {
	*v, ok = (*m)[*k]
	return ok
}

func PutID(m *map[KEY]ELEMENT, k *KEY, v *ELEMENT) { (*m)[*k] = *v }

func DeleteID(m *map[KEY]ELEMENT, k *KEY) { delete(*m, *k) }

func RangeID(m *map[KEY]ELEMENT, k *KEY, v *ELEMENT) {
	for *k, *v = range *m {
		if !yield(0, 0) {
			break
		}
	}
}
