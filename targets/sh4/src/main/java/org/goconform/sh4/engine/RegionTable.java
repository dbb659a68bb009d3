package org.goconform.sh4.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.goconform.sh4.cpu.Cpu;
import org.goconform.sh4.cpu.Ram;
import org.jspecify.annotations.Nullable;

/** The regions that one board may run, kept true to its memory and its hooks. */
final class RegionTable {
  private static final int MOST_REFORMS = 3;

  /** By the index of the entry point. */
  final @Nullable Region[] regions;

  final boolean[] watched;

  private final Cpu cpu;
  private final Ram.Layout layout;
  private final CodeCache cache;
  private final int hotAfter;
  private final int[] heat;
  private final byte[] reforms;
  private final BitSet translated = new BitSet();
  private final List<Translation> installed = new ArrayList<>();
  private final Predicate<Translation> fits = this::fits;
  private int generation;

  RegionTable(Cpu cpu, CodeCache cache, int hotAfter) {
    this.cpu = cpu;
    this.cache = cache;
    this.hotAfter = hotAfter;
    layout = cpu.ram().layout();
    regions = new Region[layout.codeWords()];
    watched = new boolean[layout.codeWords()];
    reforms = new byte[layout.codeWords()];
    heat = new int[layout.codeWords()];
  }

  /** Changes whenever a region is dropped, since it may still be on the JVM's stack. */
  int generation() {
    return generation;
  }

  /** Counts an arrival at untranslated code, and gives a region for it if it is time for one. */
  @Nullable Region arrive(int pc, int index, int weight) {
    boolean first = heat[index] == 0;
    heat[index] += weight;
    boolean hot = heat[index] / 2 >= hotAfter;
    if ((!first && !hot) || hotAfter == Integer.MAX_VALUE || !cache.mayTranslate(index)) {
      return null;
    }
    Translation translation = cache.find(pc, fits);
    if (translation == null) {
      if (!hot || reformAround(pc)) {
        return null;
      }
      translation =
          new Translator(
                  layout,
                  cpu::fetch,
                  cache,
                  i -> watched[i] || !cache.mayTranslate(i),
                  i -> regions[i] != null)
              .translate(pc, cpu.ram().tracksWrites());
      cache.add(translation);
    }
    installed.add(translation);
    for (int address : translation.addresses) {
      translated.set(layout.codeIndex(address));
    }
    regions[index] = translation.region;
    return translation.region;
  }

  /**
   * Code that regions left out as cold has become hot. Making them anew is faster than leaving them
   * for another region each time.
   */
  private boolean reformAround(int pc) {
    List<Translation> outgrown =
        installed.stream()
            .filter(
                t -> t.coldExits.contains(pc) && reforms[layout.codeIndex(t.entry)] < MOST_REFORMS)
            .toList();
    uninstall(outgrown);
    for (Translation translation : outgrown) {
      cache.remove(translation);
      reforms[layout.codeIndex(translation.entry)]++;
      heat[layout.codeIndex(translation.entry)] = 2 * hotAfter;
      heat[layout.codeIndex(pc)] = 1;
    }
    return !outgrown.isEmpty();
  }

  private boolean fits(Translation translation) {
    if (cpu.ram().tracksWrites() && !translation.marksCards) {
      return false;
    }
    for (int i = 0; i < translation.addresses.length; i++) {
      int address = translation.addresses[i];
      if (cpu.fetch(address) != translation.words[i] || watched[layout.codeIndex(address)]) {
        return false;
      }
    }
    return true;
  }

  /** Drops the regions that depend on the word at an address, and returns them. */
  List<Translation> drop(int address) {
    int index = layout.codeIndex(address);
    if (index < 0 || !translated.get(index)) {
      return List.of();
    }
    translated.clear(index);
    List<Translation> dropped = installed.stream().filter(t -> t.dependsOn(address)).toList();
    uninstall(dropped);
    return dropped;
  }

  private void uninstall(List<Translation> dropped) {
    installed.removeAll(dropped);
    for (Translation translation : dropped) {
      regions[layout.codeIndex(translation.entry)] = null;
      heat[layout.codeIndex(translation.entry)] = 0;
      generation++;
    }
  }
}
