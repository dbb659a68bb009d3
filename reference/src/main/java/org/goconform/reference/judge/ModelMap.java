package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.goconform.reference.eval.MapLoop;
import org.goconform.reference.runtime.Heap;
import org.goconform.reference.runtime.Keys;
import org.goconform.reference.runtime.MapLayout;
import org.goconform.reference.runtime.MapStore;
import org.goconform.spec.runtime.MapImage;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.runtime.Value;
import org.goconform.spec.types.MapType;
import org.jspecify.annotations.Nullable;

/** A map with no order of its own: a range over it follows the target's output. */
final class ModelMap implements MapStore {
  /** An entry. A key that is deleted and added again has a new one. */
  static final class Entry {
    private final int hash;
    private final Keys keys;
    Value key;
    Value value;
    boolean deleted;

    private Entry(Keys keys, Value key, Value value) {
      this.keys = keys;
      this.key = key;
      this.value = value;
      this.hash = keys.hash(key, 1);
    }
  }

  /** An entry, compared by key. */
  private record ByKey(Entry entry) {
    @Override
    public boolean equals(Object other) {
      return other instanceof ByKey that && entry.keys.equal(entry.key, that.entry.key);
    }

    @Override
    public int hashCode() {
      return entry.hash;
    }
  }

  private final Attempt attempt;
  private final Keys keys;
  private final Heap heap;
  private final MapLayout layout;
  private final Map<Object, Entry> entries = new LinkedHashMap<>();
  private final List<ModelLoop> loops = new ArrayList<>(0);
  private long room;
  private boolean oversized;

  ModelMap(Attempt attempt, MapType type, long hint, Keys keys, Heap heap) {
    this.attempt = attempt;
    this.keys = keys;
    this.heap = heap;
    this.layout = new MapLayout(keys.layout(), type);
    this.room = hint;
    claim(hint);
    heap.count(bytes());
  }

  @Override
  public long size() {
    return entries.size();
  }

  @Override
  public @Nullable Value get(Value key) {
    Entry entry = entries.get(identity(key));
    return entry == null ? null : entry.value;
  }

  @Override
  public void put(Value key, Value value) {
    Object identity = identity(key);
    Entry entry = entries.get(identity);
    if (entry == null) {
      claim(entries.size() + 1L);
      entry = new Entry(keys, key, value);
      entries.put(identity, entry);
      for (ModelLoop loop : loops) {
        loop.added(entry);
      }
      if (entries.size() > room) {
        room = Math.max(MapImage.BUCKET_SLOTS, 2 * room);
        heap.count(bytes());
      }
      return;
    }
    if (keys.differ(entry.key, key)) {
      attempt.customary("a store replaces an equal key");
    }
    entry.key = key;
    entry.value = value;
    for (ModelLoop loop : loops) {
      loop.changed(entry);
    }
  }

  @Override
  public void delete(Value key) {
    Entry entry = entries.remove(identity(key));
    if (entry != null) {
      drop(entry);
    }
  }

  @Override
  public void clear() {
    entries.values().forEach(this::drop);
    entries.clear();
  }

  @Override
  public void range(Maps.EntryVisitor visitor) {
    ModelLoop loop = new ModelLoop(attempt, entries.values(), (MapLoop) visitor);
    loops.add(loop);
    try {
      loop.run();
    } finally {
      loops.remove(loops.size() - 1);
    }
  }

  @Override
  public void contents(Consumer<Value> visitor) {
    for (Entry entry : entries.values()) {
      visitor.accept(entry.key);
      visitor.accept(entry.value);
    }
  }

  /** What a table that is half full would take. */
  @Override
  public long bytes() {
    return layout.headerBytes() + layout.bucketBytes() * (room / (MapImage.BUCKET_SLOTS / 2));
  }

  /** Offers the target its stated limit, the first time that the map goes beyond it. */
  private void claim(long count) {
    if (!oversized && attempt.isTooManyEntries(count)) {
      if (attempt.meetsLimit()) {
        throw new RuntimePanic("runtime error: map too large");
      }
      oversized = true;
    }
  }

  private void drop(Entry entry) {
    entry.deleted = true;
    for (ModelLoop loop : loops) {
      loop.deleted(entry);
    }
  }

  /** An object that equals another key's exactly when the keys are equal in Go. */
  private Object identity(Value key) {
    if (key instanceof Value.Int) {
      return key;
    }
    Entry probe = new Entry(keys, key, key);
    if (keys.isReflexive(key)) {
      return new ByKey(probe);
    }
    attempt.customary("a NaN key matches no key");
    return probe;
  }
}
