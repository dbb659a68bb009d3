package org.goconform.reference.eval;

import java.util.List;
import java.util.Objects;
import org.goconform.reference.analysis.Aliases;
import org.goconform.reference.analysis.Effects;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Values;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.ir.Tuple;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.symbols.Intrinsic;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.types.Basic;
import org.goconform.spec.values.Value;

/** Compiles the library's calls of an {@link Intrinsic}. */
final class Host {
  /**
   * The one power of two whose shortest digits as a float32 are a tie that Go 1.26 rounds up, and
   * earlier releases to even.
   */
  private static final float TIED = 0x1p-12f;

  private Host() {}

  static Eval compile(Compiler c, Expr.Host e, Eval[] arguments) {
    Intrinsic function = e.function();
    if (function == Intrinsic.ANY_CALLS
        && c.doubting != null
        && changesNothing(c, c.doubting.aliases, e.arguments().get(0))) {
      return f -> Value.Bool.TRUE;
    }
    return f -> apply(f.run, function, Eval.all(arguments, f));
  }

  private static Value apply(Run run, Intrinsic function, Value[] in) {
    return switch (function) {
      case WRITE -> {
        String text = text(run, in[0]);
        run.output.write(text);
        yield Values.of(text.length());
      }
      case EXIT -> done(() -> run.exit((int) integer(in[0])));
      case FATAL -> throw new Halt(Ending.CRASHED, "fatal error: " + text(run, in[0]));
      case COLLECT -> done(run.probes::collect);
      case YIELD -> done(run::yieldToOthers);
      case GOEXIT -> throw run.goexit();
      case LOCK -> done(() -> run.locks().lock(held(run, in[0])));
      case TRY_LOCK -> Value.Bool.of(run.locks().tryLock(held(run, in[0])));
      case UNLOCK -> Value.Bool.of(run.locks().unlock(held(run, in[0])));
      case COUNT -> Values.of(run.locks().add(held(run, in[0]), integer(in[1])));
      case AWAIT -> done(() -> run.locks().await(held(run, in[0])));
      case REFUSE -> throw refusal(text(run, in[0]));
      case SILENCE -> string(run, run.output.silence(text(run, in[0])));
      case RELEASE -> Values.of(run.target.language().minor());
      case CHOOSE -> Values.of(run.choose((int) integer(in[0])));
      case UNKNOWN -> {
        run.leaveOpen(text(run, in[0]));
        yield in[1];
      }
      case ANY_CALLS -> done(() -> run.leaveOpen("the calls of a sort's comparison"));
      case DIGITS -> string(run, Long.toUnsignedString(integer(in[0]), (int) integer(in[1])));
      case FLOAT_TEXT -> string(run, floatText(run, in));
      case FLOAT_OF_TEXT ->
          new Value.Real(
              isSingle(in[1])
                  ? Float.parseFloat(text(run, in[0]))
                  : Double.parseDouble(text(run, in[0])));
      case FLOAT_BITS -> Values.of(HostFloats.bits(run, in[0]));
      case FLOAT_OF_BITS -> HostFloats.ofBits(run, integer(in[0]), isSingle(in[1]));
      case MATH -> HostMath.apply(run, text(run, in[0]), (Value.Real) in[1], (Value.Real) in[2]);
      case CATEGORY -> string(run, HostUnicode.category(run, (int) integer(in[0])));
      case CASE ->
          Values.of(HostUnicode.inCase(run, (int) integer(in[0]), in[1] == Value.Bool.TRUE));
      case KIND -> string(run, HostValue.kind(run.memory.dynamicType(in[0])));
      case TYPE_NAME -> string(run, new HostValue(run, in[0]).typeName());
      case NIL_POINTER -> new HostValue(run, in[0]).nilPointer();
      case SAME_TYPE ->
          Value.Bool.of(
              Objects.equals(run.memory.dynamicType(in[0]), run.memory.dynamicType(in[1])));
      case PLAIN -> new HostValue(run, in[0]).plain();
      case IS_NIL -> Value.Bool.of(new HostValue(run, in[0]).isNil());
      case COMPARABLE -> Value.Bool.of(new HostValue(run, in[0]).isComparable());
      case ADDRESS -> string(run, new HostValue(run, in[0]).address());
      case BYTES -> new HostValue(run, in[0]).bytes();
      case ASSIGN -> Value.Bool.of(new HostValue(run, in[0]).assign(new HostValue(run, in[1])));
      case PARTS -> new HostValue(run, in[0]).parts();
      case PART_NAME -> string(run, new HostValue(run, in[0]).partName((int) integer(in[1])));
      case PART_INTERFACE ->
          string(run, new HostValue(run, in[0]).partInterface((int) integer(in[1])));
      case SWAP -> done(() -> new HostValue(run, in[0]).swap(integer(in[1]), integer(in[2])));
    };
  }

  private static boolean changesNothing(Compiler c, Aliases aliases, Expr comparison) {
    Expr zero = new Expr.Zero(Basic.INT);
    Effects may =
        new Effects(new Stmt.Call(0, new Tuple.Call(comparison, List.of(zero, zero))), aliases);
    return may.regions.isEmpty()
        && may.endings.isEmpty()
        && !may.prints()
        && !may.synchronizes()
        && may.ofCallees.stream().noneMatch(c::isShared);
  }

  /** Ends the run without a verdict. */
  static Halt refusal(String what) {
    return new Halt(Ending.NOT_RUN, what + " is outside the Go subset that goconform runs");
  }

  private static String floatText(Run run, Value[] in) {
    Value.Real x = (Value.Real) in[0];
    if (isSingle(in[3]) && Math.abs((float) x.value()) == TIED && integer(in[2]) < 0) {
      boolean up = (run.target.language().minor() >= 26) != (run.choose(2) == 1);
      String text = new FloatText((char) integer(in[1]), -1, true).of(x.value());
      return up ? text.replace("4414062", "4414063") : text;
    }
    FloatText form = new FloatText((char) integer(in[1]), integer(in[2]), isSingle(in[3]));
    return in[4] == Value.Bool.TRUE
        ? run.output.number(x, form.single(), form::of)
        : HostFloats.decide(run, x, form.single(), form::of);
  }

  private static boolean isSingle(Value bits) {
    return integer(bits) == Float.SIZE;
  }

  private static long integer(Value value) {
    return ((Value.Int) value).value();
  }

  private static String text(Run run, Value string) {
    return run.strings.bytes(string);
  }

  private static Value string(Run run, String text) {
    return run.strings.constant(text);
  }

  private static Value held(Run run, Value boxed) {
    return new HostValue(run, boxed).value();
  }

  private static Value done(Runnable action) {
    action.run();
    return Value.Bool.TRUE;
  }
}
