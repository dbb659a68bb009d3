package org.goconform.properties.strange;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.goconform.reference.runtime.Keys;
import org.goconform.reference.runtime.MapStore;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.values.Value;

/** A map that is a list, whose loops take the entries in any order that they are told. */
final class ListMap implements MapStore {
  static final class Entry {
    Value key;
    Value value;
    boolean deleted;

    Entry(Value key, Value value) {
      this.key = key;
      this.value = value;
    }
  }

  private final Keys keys;
  private final Consumer<List<Entry>> order;
  private final boolean yieldsNewEntries;
  private final List<Entry> entries = new ArrayList<>();
  private final List<List<Entry>> loops = new ArrayList<>();

  ListMap(Keys keys, Consumer<List<Entry>> order, boolean yieldsNewEntries) {
    this.keys = keys;
    this.order = order;
    this.yieldsNewEntries = yieldsNewEntries;
  }

  @Override
  public long size() {
    return entries.size();
  }

  @Override
  public Value get(Value key) {
    return find(key).map(entry -> entry.value).orElse(null);
  }

  @Override
  public void put(Value key, Value value) {
    Entry entry =
        find(key)
            .orElseGet(
                () -> {
                  Entry added = new Entry(key, value);
                  entries.add(added);
                  loops.forEach(due -> due.add(added));
                  return added;
                });
    entry.key = key;
    entry.value = value;
  }

  @Override
  public void delete(Value key) {
    find(key)
        .ifPresent(
            entry -> {
              entry.deleted = true;
              entries.remove(entry);
            });
  }

  @Override
  public void clear() {
    entries.forEach(entry -> entry.deleted = true);
    entries.clear();
  }

  @Override
  public void range(Maps.EntryVisitor visitor) {
    List<Entry> due = new ArrayList<>(entries);
    order.accept(due);
    // New entries join the end of the list, which is taken first.
    loops.add(yieldsNewEntries ? due : new ArrayList<>());
    try {
      while (!due.isEmpty()) {
        Entry entry = due.remove(due.size() - 1);
        if (!entry.deleted && !visitor.visit(entry.key, entry.value)) {
          return;
        }
      }
    } finally {
      loops.remove(loops.size() - 1);
    }
  }

  @Override
  public void contents(Consumer<Value> visitor) {
    entries.forEach(entry -> List.of(entry.key, entry.value).forEach(visitor));
  }

  @Override
  public long bytes() {
    return entries.size();
  }

  private Optional<Entry> find(Value key) {
    keys.hash(key, 0);
    return entries.stream().filter(entry -> keys.equal(entry.key, key)).findFirst();
  }
}
