package org.goconform.bench.mutation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.goconform.guest.images.Sh4Tools;
import org.goconform.guest.inspect.RuntimeFunction;
import org.goconform.sh4.Image;
import org.goconform.sh4.Symbol;
import org.goconform.spec.CannotRun;
import org.goconform.toolchains.process.Command;
import org.goconform.toolchains.process.Scratch;

/** An instruction of the runtime, and the line of C that it came from. */
record Site(Symbol function, int address, String file, int line) {
  /** The runtime's functions on data, with the hashing and equality of keys. */
  private static final Pattern FILES =
      Pattern.compile("(string|rune|slice|map\\w*|hash|equal|interface|channel|unsafe)\\.c");

  /** They are linked with the others, and only a compiled program calls them. */
  private static final Pattern NOT_DRIVEN =
      Pattern.compile(
          "runtime\\.(block|chanrecv1|panicdottype|.facevaleq|ifaceefaceeq|register.*)");

  private static final Pattern LOCATION = Pattern.compile("([^/]+):(\\d+).*");

  /** Every instruction of those functions, in order of address. */
  static List<Site> all(byte[] elf, Image image) {
    Map<Integer, Symbol> owners = new LinkedHashMap<>();
    for (RuntimeFunction each : RuntimeFunction.in(image)) {
      Symbol function = image.symbolAt(each.code().address()).orElseThrow();
      image.instructions(function).forEach(address -> owners.put(address, function));
    }
    Iterator<String> locations = locate(elf, owners.keySet()).iterator();
    Map<Symbol, String> homes = new HashMap<>();
    List<Site> sites = new ArrayList<>();
    owners.forEach(
        (address, function) -> {
          Matcher location = LOCATION.matcher(locations.next());
          if (location.find() && !NOT_DRIVEN.matcher(function.name()).matches()) {
            // A function may start with code from a header.
            if (location.group(1).endsWith(".c")) {
              homes.putIfAbsent(function, location.group(1));
            }
            sites.add(
                new Site(
                    function, address, location.group(1), Integer.parseInt(location.group(2))));
          }
        });
    sites.removeIf(site -> !FILES.matcher(homes.getOrDefault(site.function, "")).matches());
    return sites;
  }

  private static List<String> locate(byte[] elf, Set<Integer> addresses) {
    Path tool =
        Sh4Tools.find("sh-elf-addr2line")
            .orElseThrow(
                () -> new CannotRun("no sh-elf-addr2line (Debian: apt install binutils-sh-elf)"));
    try (Scratch scratch = Scratch.create()) {
      Scratch.write(scratch.folder().resolve("image"), elf);
      return Command.of(tool, "--basenames", "--exe", "image")
          .and(addresses.stream().map(Integer::toHexString).toList())
          .in(scratch.folder())
          .output()
          .lines()
          .toList();
    }
  }

  /** A name that lasts for as long as the function's own code does. */
  String name() {
    return "%s+0x%x".formatted(function.name(), address - function.address());
  }

  String location() {
    return file + ":" + line;
  }
}
