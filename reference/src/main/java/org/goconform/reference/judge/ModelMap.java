package org.goconform.reference.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.goconform.reference.hooks.MapLoop;
import org.goconform.reference.runtime.Custom;
import org.goconform.reference.runtime.Heap;
import org.goconform.reference.runtime.Keys;
import org.goconform.reference.runtime.MapLayout;
import org.goconform.reference.runtime.MapStore;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.types.MapType;
import org.goconform.spec.values.Value;
import org.jspecify.annotations.Nullable;

/** A map with no order of its own: a range over it follows the target's output. */
final class ModelMap implements MapStore {
  /**
   * An entry, in a list by age that a loop can walk while it changes. A key that is deleted and
   * added again has a new one.
   */
  static final class Entry {
    private static final long DELETED = -1;

    long serial;
    Value key;
    Value value;
    Remaining.@Nullable Mark mark;

    /** Whether its key has a NaN in it, so that only custom says how often a range meets it. */
    boolean isNan;

    /** A deleted entry keeps this link, for the loops that stand on it. */
    @Nullable Entry next;

    private @Nullable Entry previous;

    private Entry(long serial, Value key, Value value) {
      this.serial = serial;
      this.key = key;
      this.value = value;
    }

    boolean isDeleted() {
      return serial == DELETED;
    }
  }

  /** A key that is compared as Go compares it. */
  private record Key(Keys keys, Value value, int hash) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Key that && keys.equal(value, that.value);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  /** Stands for a key that equals none. */
  private static final class Nan {}

  private final Attempt attempt;
  private final Keys keys;
  private final Heap heap;
  private final MapLayout layout;
  private final @Nullable Shadow shadow;
  private Map<Object, Entry> entries = new HashMap<>();
  private final List<ModelLoop> loops = new ArrayList<>(0);
  private @Nullable Entry oldest;
  private @Nullable Entry newest;
  private long nextSerial;
  private boolean keysAreWords = true;
  private long room;
  private boolean oversized;

  /** The entries whose keys have a NaN in them. */
  private long nans;

  /**
   * The keys that have been stored or deleted under the other zero, since the map was last cleared.
   */
  private Set<Object> blurred = Set.of();

  ModelMap(Attempt attempt, MapType type, long hint, Keys keys, Heap heap) {
    this.attempt = attempt;
    this.keys = keys;
    this.heap = heap;
    this.layout = new MapLayout(keys.layout(), type);
    this.shadow = attempt.schedule == null ? null : new Shadow(attempt.schedule);
    this.room = hint;
    claim(hint);
    heap.count(bytes());
  }

  @Override
  public long size() {
    return entries.size();
  }

  @Override
  public long length() {
    touch(false);
    custom().ifPresent(attempt::reliesOn);
    return size();
  }

  /** The custom that says which entries there are, if one does. */
  Optional<Custom> custom() {
    return !blurred.isEmpty()
        ? Optional.of(Custom.ZERO_KEYS)
        : nans > 0 ? Optional.of(Custom.NAN_KEYS) : Optional.empty();
  }

  boolean isBlurred(Entry entry) {
    return !blurred.isEmpty() && blurred.contains(identity(entry.key));
  }

  /** How many entries its blurred keys may stand for, with both zeros as keys of their own. */
  int blurredEntries() {
    return 2 * blurred.size();
  }

  /** How many entries there are with any custom or none. */
  long sureEntries() {
    return Math.max(0, size() - Math.max(0, nans - 1) - blurred.size());
  }

  @Override
  public @Nullable Value get(Value key) {
    touch(false);
    Object identity = identity(key);
    Entry entry = entries.get(identity);
    if (identity instanceof Nan && nans > 0) {
      attempt.reliesOn(Custom.NAN_KEYS);
    } else if (blurred.contains(identity) || (entry != null && keys.differ(entry.key, key))) {
      attempt.reliesOn(Custom.ZERO_KEYS);
    }
    return entry == null ? null : entry.value;
  }

  @Override
  public void put(Value key, Value value) {
    touch(true);
    Object identity = identity(key);
    Entry entry = entries.get(identity);
    if (entry == null) {
      claim(entries.size() + 1L);
      entry = append(key, value);
      entries.put(identity, entry);
      entry.isNan = identity instanceof Nan;
      nans += entry.isNan ? 1 : 0;
      for (ModelLoop loop : loops) {
        loop.added(entry);
      }
      if (entries.size() > room) {
        room = Math.max(MapImage.BUCKET_SLOTS, 2 * room);
        heap.count(bytes());
      }
      return;
    }
    boolean same = !blurs(identity, entry, key) && !loops.isEmpty() && entry.value.equals(value);
    entry.key = key;
    entry.value = value;
    for (int i = 0; i < loops.size(); i++) {
      loops.get(i).stored(entry, same);
    }
  }

  @Override
  public void delete(Value key) {
    touch(true);
    Object identity = identity(key);
    Entry entry = entries.remove(identity);
    if (entry != null) {
      blurs(identity, entry, key);
      drop(entry);
    }
  }

  @Override
  public void clear() {
    touch(true);
    entries = new HashMap<>();
    while (oldest != null) {
      drop(oldest);
    }
    nans = 0;
    blurred = Set.of();
  }

  @Override
  public void range(Maps.EntryVisitor visitor) {
    touch(false);
    if (!(visitor instanceof MapLoop body)) {
      // The library takes all the entries at once, and sorts them.
      custom().ifPresent(attempt::reliesOn);
      for (Entry entry = oldest; entry != null && visitor.visit(entry.key, entry.value); ) {
        entry = entry.next;
      }
      return;
    }
    ModelLoop loop = new ModelLoop(attempt, this, body);
    loops.add(loop);
    try {
      loop.run();
    } finally {
      loops.remove(loops.lastIndexOf(loop));
    }
  }

  /** Notes a read or a write, which may race with another goroutine's. */
  void touch(boolean write) {
    if (shadow != null) {
      shadow.access(0, 1, write);
    }
  }

  @Override
  public void contents(Consumer<Value> visitor) {
    for (Entry entry = oldest; entry != null; entry = entry.next) {
      visitor.accept(entry.key);
      visitor.accept(entry.value);
    }
  }

  /** What a table that is half full would take. */
  @Override
  public long bytes() {
    return layout.headerBytes() + layout.bucketBytes() * (room / (MapImage.BUCKET_SLOTS / 2));
  }

  @Nullable Entry oldest() {
    return oldest;
  }

  long nextSerial() {
    return nextSerial;
  }

  /**
   * Whether {@code println} shows each key as one word, provided that it is a number or a string.
   */
  boolean keysAreWords() {
    return keysAreWords;
  }

  /** The entry whose key {@code println} shows as this word. */
  @Nullable Entry named(String word) {
    Value key = keys.ofWord(word);
    return key == null ? null : entries.get(identity(key));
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

  private Entry append(Value key, Value value) {
    Entry entry = new Entry(nextSerial++, key, value);
    entry.previous = newest;
    if (newest == null) {
      oldest = entry;
    } else {
      newest.next = entry;
    }
    newest = entry;
    keysAreWords = keysAreWords && !Keys.hasBlanks(key);
    return entry;
  }

  private void drop(Entry entry) {
    for (ModelLoop loop : loops) {
      loop.deleted(entry);
    }
    entry.serial = Entry.DELETED;
    if (entry.previous == null) {
      oldest = entry.next;
    } else {
      entry.previous.next = entry.next;
    }
    if (entry.next == null) {
      newest = entry.previous;
    } else {
      entry.next.previous = entry.previous;
    }
    entry.previous = null;
  }

  /** An object that equals another key's exactly when the keys are equal in Go. */
  private Object identity(Value key) {
    if (key instanceof Value.Int) {
      return key;
    }
    Key hashed = new Key(keys, key, keys.hash(key, 1));
    if (keys.isReflexive(key)) {
      return hashed;
    }
    return new Nan();
  }

  private boolean blurs(Object identity, Entry entry, Value key) {
    boolean differs = keys.differ(entry.key, key);
    if (differs) {
      blurred = blurred.isEmpty() ? new HashSet<>() : blurred;
      blurred.add(identity);
    }
    return differs;
  }
}
