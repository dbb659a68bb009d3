package org.goconform.properties.rules.collector;

import java.util.List;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Go;

/**
 * A loop in which one entry point of the runtime does all the allocating, and little stays alive.
 * In the templates {@code $1} is the bytes of one round, {@code $2} the rounds and {@code i} the
 * round. Operands lie on the heap, where a collection inside the operation has to find them.
 *
 * @param bytes about what a round allocates, or 0 if that can be chosen
 * @param holds is true after a round that went well
 */
record Litter(int bytes, String declarations, String setUp, String round, String holds) {
  private static final String SIZES = "var size int = $1\nvar wideSize int64 = $1\n";
  private static final String BYTES = "var keep, seed []byte";
  private static final String SEED = "seed = make([]byte, $1)\nseed[0] = 7";
  private static final String TEXT = SEED + "\ntext = string(seed)";

  /** A bucket of eight elements of 128 bytes, which is the largest that lies in one. */
  private static final int BUCKET = 1024;

  /** The least that an object takes, with its header. */
  private static final int SMALLEST = 16;

  /** Those that fill a heap in few steps. */
  static final List<Litter> QUICK =
      List.of(
          sized("var keep []byte", "", "keep = make([]byte, size)", "keep[0] == 0"),
          sized("var keep []byte", "", "keep = make([]byte, wideSize)", "keep[0] == 0"),
          sized("var keep []*int", "", "keep = make([]*int, $1/4)", "keep[0] == nil"),
          sized(
              "type Node struct {\nnext *Node\ndata [$1]byte\n}\nvar keep *Node",
              "",
              "keep = new(Node)\nkeep.next = keep",
              "keep.next == keep"),
          sized("var keep interface{}\nvar raw [$1]byte", "", "keep = raw", "keep != nil"),
          sized(BYTES, SEED, "keep = append(seed, 1)", "keep[0] == 7"),
          sized(BYTES, SEED, "keep = append(seed[:1:1], make([]byte, size)...)", "keep[0] == 7"),
          sized("var keep string\nvar seed []byte", SEED, "keep = string(seed)", "keep[0] == 7"),
          sized(BYTES + "\nvar text string", TEXT, "keep = []byte(text)", "keep[0] == 7"),
          sized(
              "var keep, text string\nvar seed []byte",
              TEXT,
              "keep = text + text[:1]",
              "keep[0] == 7"),
          sized(
              "var keep map[int]int64",
              "",
              "keep = make(map[int]int64, size/16)",
              "len(keep) == 0"),
          sized(
              "var keep map[int]int64",
              "",
              "keep = make(map[int]int64, wideSize/16)",
              "len(keep) == 0"),
          sized(
              "var keep = map[int][]byte{}",
              "",
              "keep[i] = make([]byte, $1)\ndelete(keep, i-1)",
              "len(keep) == 1"),
          sized(
              "var keep = map[int][$1]byte{}\nvar raw [$1]byte",
              "keep[-1] = raw",
              "keep[i] = raw\ndelete(keep, i-1)",
              "len(keep) == 1"),
          sized("var keep chan byte", "", "keep = make(chan byte, size)", "cap(keep) == size"),
          sized("var keep chan byte", "", "keep = make(chan byte, wideSize)", "cap(keep) == size"));

  /** Each form of a store allocates the first bucket of a map that was made beforehand. */
  static final List<Litter> STORES =
      List.of(
          stores("int32", "1"),
          stores("int64", "1"),
          stores("string", "\"k\""),
          stores("*int", "&size"),
          stores("float64", "1"));

  /** Those that allocate little at a time, or work on every byte. */
  static final List<Litter> SLOW =
      List.of(
          sized(
              "var keep []rune\nvar seed []byte\nvar text string",
              "seed = make([]byte, $1/4)\nseed[0] = 7\ntext = string(seed)",
              "keep = []rune(text)",
              "keep[0] == 7"),
          sized(
              "var keep string\nvar seed []rune",
              "seed = make([]rune, $1/4)\nfor i := range seed {\nseed[i] = 0x10000\n}",
              "keep = string(seed)",
              "keep[0] == 0xf0"),
          sized(
              "var keep = map[[$1]byte]bool{}\nvar raw [$1]byte",
              "keep[raw] = true",
              "delete(keep, raw)\nraw[0]++\nkeep[raw] = true",
              "len(keep) == 1"),
          new Litter(
              SMALLEST,
              "var keep string",
              "",
              "keep = string(rune(0x10000 + i&7))",
              "keep[0] == 0xf0"),
          new Litter(
              2 * SMALLEST, "var keep *[6]int32", "", "keep = new([6]int32)", "keep[0] == 0"),
          new Litter(
              2 * SMALLEST,
              "var keep map[int]int",
              "",
              "keep = make(map[int]int)",
              "len(keep) == 0"),
          new Litter(
              BUCKET,
              "var keep map[int][32]int32",
              "",
              "keep = map[int][32]int32{1: {7}}",
              "keep[1][0] == 7"),
          new Litter(
              SMALLEST,
              "type T int\nfunc (T) m() {}\nvar keep interface{ m() }\nvar held interface{} = T(7)",
              "",
              "keep = held.(interface{ m() })",
              "keep != nil"),
          new Litter(
              2 * SMALLEST,
              "var calls int\nfunc count() { calls++ }\nfunc deferOnce() {\nfor n := calls; n == calls; n++ {\ndefer count()\n}\n}",
              "",
              "deferOnce()",
              "calls == i+1"));

  private static Litter sized(String declarations, String setUp, String round, String holds) {
    return new Litter(0, declarations, setUp, round, holds);
  }

  private static Litter stores(String keyType, String key) {
    String type = "map[" + keyType + "][32]int32";
    // In rows, since some runtimes never scan or free an object of over 64 KB.
    String map = "maps[i/1024][i%1024]";
    return new Litter(
        BUCKET,
        "var maps [($2 + 1023) / 1024][]" + type + "\nvar keep " + type,
        "for i := range maps {\nmaps[i] = make([]"
            + type
            + ", 1024)\n}\n"
            + "for i := 0; i < $2; i++ {\n"
            + map
            + " = make("
            + type
            + ")\n}",
        "keep, " + map + " = " + map + ", nil\nkeep[" + key + "] = [32]int32{7}",
        "len(keep) == 1");
  }

  /**
   * Sets the loop up, and gives its text. It counts the rounds that go wrong in {@code wrong}.
   *
   * @param total the bytes to allocate in all
   * @param chosen the bytes of a round, if they can be chosen
   */
  String prepare(Script go, int total, int chosen) {
    int each = bytes == 0 ? chosen : bytes;
    int rounds = total / each;
    boolean usesSizes = (round + holds).contains("ize");
    go.declare((usesSizes ? SIZES : "") + declarations + "\nvar wrong int", each, rounds)
        .then(setUp, each, rounds);
    return Go.text(
        "for i := 0; i < $2; i++ {\n" + round + "\nif !(" + holds + ") {\nwrong++\n}\n}",
        each,
        rounds);
  }
}
