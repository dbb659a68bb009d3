package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.goconform.spec.symbols.Symbol;
import org.jspecify.annotations.Nullable;

/** The names that the blocks around the checker declare, inside one package-level declaration. */
final class Scope {
  private record Binding(String name, Symbol symbol, int block, @Nullable Binding hidden) {}

  private final Map<String, Binding> visible = new HashMap<>();
  private final List<Binding> declared = new ArrayList<>();
  private int block;

  void open() {
    block++;
  }

  void close() {
    for (int last = declared.size() - 1; last >= 0 && declared.get(last).block() == block; last--) {
      Binding binding = declared.remove(last);
      if (binding.hidden() == null) {
        visible.remove(binding.name());
      } else {
        visible.put(binding.name(), binding.hidden());
      }
    }
    block--;
  }

  /** What the innermost block itself declares by this name. */
  @Nullable Symbol own(String name) {
    Binding binding = visible.get(name);
    return binding != null && binding.block() == block ? binding.symbol() : null;
  }

  @Nullable Symbol find(String name) {
    Binding binding = visible.get(name);
    return binding == null ? null : binding.symbol();
  }

  /** Adds a name, and tells whether it was new in the innermost block. */
  boolean add(String name, Symbol symbol) {
    Binding hidden = visible.get(name);
    Binding binding = new Binding(name, symbol, block, hidden);
    visible.put(name, binding);
    declared.add(binding);
    return hidden == null || hidden.block() < block;
  }
}
