package org.goconform.guest.driver;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * An identity map for one program. Most have a few keys, and to search those is quicker than to
 * have the JVM give each a hash.
 */
final class ByIdentity<K, V> {
  private static final int FEW = 16;

  private record Entry<K, V>(K key, V value, @Nullable Entry<K, V> next) {}

  private @Nullable Entry<K, V> first;
  private int listed;
  private @Nullable IdentityHashMap<K, V> others;

  @Nullable V get(K key) {
    for (Entry<K, V> entry = first; entry != null; entry = entry.next()) {
      if (entry.key() == key) {
        return entry.value();
      }
    }
    return others == null ? null : others.get(key);
  }

  /** Adds a key that is not there. */
  void add(K key, V value) {
    if (listed < FEW) {
      listed++;
      first = new Entry<>(key, value, first);
      return;
    }
    if (others == null) {
      others = new IdentityHashMap<>();
    }
    others.put(key, value);
  }
}
