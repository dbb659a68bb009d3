package org.goconform.guest.driver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.goconform.guest.machine.Machine;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Interfaces.Entry;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeText;

/**
 * What a compiler emits for one program's interfaces: a descriptor for each type that meets one,
 * with its methods, and a table for each conversion of a known type.
 */
final class DynamicTypes {
  private record Conversion(Type from, InterfaceType to) {}

  private final Machine machine;
  private final Statics statics;
  private final Types types;
  private final Descriptors descriptors;
  private final Map<Type, Integer> byType = new HashMap<>();
  private final Map<Integer, Type> byAddress = new HashMap<>();
  private final Map<Conversion, Integer> tables = new HashMap<>();

  /** A method's code is the evaluator's, so in the guest it is an address that stands for it. */
  private final Map<Entry, Integer> code = new HashMap<>();

  private final Map<Integer, Entry> methods = new HashMap<>();

  DynamicTypes(Machine machine, Statics statics, Types types, Descriptors descriptors) {
    this.machine = machine;
    this.statics = statics;
    this.types = types;
    this.descriptors = descriptors;
  }

  /** The descriptor that stands for a type, and for no other. */
  int descriptor(Type type) {
    Integer known = byType.get(type);
    if (known != null) {
      return known;
    }
    int at = descriptors.rename(types.of(type).descriptor(), type.toString());
    byType.put(type, at);
    byAddress.put(at, type);
    if (type instanceof InterfaceType iface) {
      writeMethods(at + Abi.INTERFACE_METHODS, iface.methods(), this::signature);
    } else if (type instanceof Named || type instanceof PointerType || type instanceof StructType) {
      addMethodSet(at, type);
    }
    return at;
  }

  /** The type that the first word of an interface that is not nil stands for. */
  Type heldBy(int word) {
    Type type = byAddress.get(word);
    if (type == null) {
      type = byAddress.get(machine.read32(word));
    }
    if (type == null) {
      throw new Halt(Ending.CRASHED, "an interface holds a type that the program never stored");
    }
    return type;
  }

  int table(Type from, InterfaceType to) {
    Conversion conversion = new Conversion(from, to);
    Integer table = tables.get(conversion);
    if (table == null) {
      IntStream entries = to.methods().stream().mapToInt(method -> code(from, method));
      table = statics.words(IntStream.concat(IntStream.of(descriptor(from)), entries).toArray());
      tables.put(conversion, table);
    }
    return table;
  }

  Entry method(int address) {
    Entry entry = methods.get(address);
    if (entry == null) {
      throw new Halt(
          Ending.CRASHED, "a method table holds 0x%08x, which is no method".formatted(address));
    }
    return entry;
  }

  private void addMethodSet(int descriptor, Type type) {
    List<Method> set = Selection.methodSet(type);
    if (set.isEmpty()) {
      return;
    }
    // The type's name and package, which only reflection reads, come before its methods.
    int uncommon = statics.reserve(5 * Abi.WORD);
    machine.write32(descriptor + Abi.UNCOMMON, uncommon);
    writeMethods(
        uncommon + 2 * Abi.WORD,
        set,
        // Likewise the signature with the receiver.
        method -> IntStream.concat(signature(method), IntStream.of(0, code(type, method))));
  }

  private void writeMethods(int slice, List<Method> list, Function<Method, IntStream> words) {
    machine.write32(slice, statics.words(list.stream().flatMapToInt(words).toArray()));
    machine.write32(slice + Abi.WORD, list.size());
    machine.write32(slice + 2 * Abi.WORD, list.size());
  }

  /** The name, the package unless the name is exported, and the type. */
  private IntStream signature(Method method) {
    String name = method.name();
    int dot = name.lastIndexOf('.');
    boolean exported = dot < 0 && TypeText.isExported(name);
    int path = exported ? 0 : statics.string(dot < 0 ? "main" : name.substring(0, dot)).address();

    return IntStream.of(
        statics.string(TypeText.utf8(name)).address(), path, descriptor(method.signature()));
  }

  private int code(Type receiver, Method method) {
    return code.computeIfAbsent(
        new Entry(receiver, method.name()),
        entry -> {
          int address = statics.reserve(Abi.WORD);
          methods.put(address, entry);
          return address;
        });
  }
}
