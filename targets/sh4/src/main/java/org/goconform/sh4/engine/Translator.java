package org.goconform.sh4.engine;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.goconform.sh4.cpu.Ram;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Turns the guest code from one entry point into a JVM class. */
final class Translator {
  /** The most instructions in a region. It can pass this by one delay slot. */
  static final int REGION_SIZE = 400;

  /** HotSpot compiles no method over 8,000 bytes, and counts what it inlines against that too. */
  private static final int METHOD_BYTES = 7400;

  /** A call is inlined only if it runs at least once for this many entries into the region. */
  private static final int RAREST_INLINED = 8;

  private static final MethodVisitor DRY_RUN = new MethodVisitor(Opcodes.ASM9) {};

  private final Ram.Layout layout;
  private final RamAccess access;
  private final IntUnaryOperator memory;
  private final Profile profile;
  private final IntPredicate watched;
  private final IntPredicate entries;

  Translator(
      Ram.Layout layout,
      IntUnaryOperator memory,
      CodeCache cache,
      IntPredicate watched,
      IntPredicate entries) {
    this.entries = entries;
    access = cache.access;
    this.layout = layout;
    this.memory = memory;
    profile = cache.profile;
    this.watched = watched;
  }

  /** With {@code marksCards}, its stores are recorded for {@link Ram#undoWrites}. */
  Translation translate(int entry, boolean marksCards) {
    int inlineAfter = 1 + profile.arrivals(layout.codeIndex(entry)) / RAREST_INLINED;
    var scope = new GraphBuilder.Scope(REGION_SIZE, REGION_SIZE / 2, inlineAfter);
    while (true) {
      var source = new Source(layout, memory);
      var builder = new GraphBuilder(source, profile, watched, scope);
      Node start = builder.build(entry);
      if (builder.isCut() && !builder.isCrowded() && scope.ends() != entries) {
        // Each way out of a function that is too large would otherwise get a copy of most of it.
        scope = scope.endingAt(entries);
        continue;
      }
      scope = builder.narrower();
      if (builder.isCrowded()) {
        continue;
      }
      List<Node> order = Dataflow.solve(start);
      String name = Code.REGION_CLASS.concat(Integer.toHexString(entry));
      ClassWriter type = regionClass(name);
      MethodVisitor method = type.visitMethod(0, "run", Code.RUN_TYPE, null, null);
      List<Span> spans = new ArrayList<>();
      var real = new Code(access, name, method);
      for (Code code : List.of(new Code(access, name, DRY_RUN), real)) {
        new MethodWriter(
                code,
                source,
                new AccessWriter(code, layout, access, spans, marksCards),
                builder.size())
            .write(order);
      }
      var end = new Label();
      method.visitLabel(end);
      if (end.getOffset() <= METHOD_BYTES) {
        method.visitMaxs(0, 0);
        return new Translation(
            entry,
            instantiate(type.toByteArray(), real.routines.toArray()),
            source.words(),
            builder.coldExits(),
            marksCards);
      }
    }
  }

  private static ClassWriter regionClass(String name) {
    var type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    type.visit(V17, ACC_FINAL | ACC_SUPER, name, null, Code.REGION_CLASS, null);
    type.visitField(Opcodes.ACC_STATIC, Code.ROUTINES_FIELD, Code.ROUTINES_TYPE, null, null);
    MethodVisitor constructor = type.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitMethodInsn(INVOKESPECIAL, Code.REGION_CLASS, "<init>", "()V", false);
    constructor.visitInsn(RETURN);
    constructor.visitMaxs(0, 0);
    return type;
  }

  /** A hidden class is unloaded once no board or cache refers to it. */
  private static Region instantiate(byte[] bytes, Object[] routines) {
    try {
      Class<?> type = MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
      type.getDeclaredField(Code.ROUTINES_FIELD).set(null, routines);
      return (Region) type.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load translated code", e);
    }
  }
}
