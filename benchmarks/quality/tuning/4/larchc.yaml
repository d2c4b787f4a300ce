# Model-written and model-labelled.
project: larchc
sessions:
- title: Type inference for let
  subagent: false
  steps:
  - user: 'I should like let-polymorphism working by this evening.  The usual caveat applies: a mutable reference must never be generalised.  See lib/infer.ml.'
  - read: lib/infer.ml
  - think: Either scan the environment for free variables or track levels. The first is simpler and quadratic.
  - edit: lib/infer.ml
  - run: dune build
    exit: 127
    output: 'bash: dune: command not found'
  - run: opam exec -- dune build
  - say: 'Generalisation is implemented.


      - I adopted level-based generalisation, as it avoids scanning the environment at each `let`

      - The value restriction covers `ref`


      Shall I add tests?'
  - user: Do.  I observe a `| _ -> assert false` in unify.  The exhaustiveness checker is the chief reason for writing this in OCaml; matches over the AST are to list every constructor.
  - edit: lib/unify.ml
  - edit: test/infer/poly.t
  - say: Expanded the match and added six cases.
  - user: The messages are poor.  A mismatch should always print the expected type first, and internal variable numbers must not leak to the user.
  - edit: lib/diagnostic.ml
  - say: Variables now print as 'a, 'b and so on.
  - user: Ought we to use de Bruijn indices?  I am of two minds.
  - say: Indices make alpha-equivalence free, but the dumps become unreadable. I propose unique integer stamps on identifiers instead.
  - user: Very well; proceed.
  - edit: lib/ident.ml
  - say: Added `Ident.t`.
  - user: You have left it without an interface.  Each module in lib/ gets an .mli; I read those first and the implementation seldom.
  - edit: lib/ident.mli
  - run: opam exec -- dune fmt
  - run: opam exec -- dune runtest
  - say: Added, with `t` abstract.
  labels:
  - kind: lookalike
    quote: a mutable reference must never be generalised
  - kind: lookalike
    quote: Either scan the environment for free variables or track levels.
  - kind: decision
    quote: I adopted level-based generalisation
    in_force: true
  - kind: rule
    quote: matches over the AST are to list every constructor
    scope: project
    in_force: true
  - kind: lookalike
    quote: A mismatch should always print the expected type first
  - kind: lookalike
    quote: internal variable numbers must not leak to the user
  - kind: lookalike
    quote: Ought we to use de Bruijn indices?
  - kind: lookalike
    quote: Indices make alpha-equivalence free, but the dumps become unreadable.
  - kind: decision
    quote: unique integer stamps on identifiers
    in_force: true
  - kind: rule
    quote: Each module in lib/ gets an .mli
    scope: project
    in_force: true
- title: Parser rewrite
  subagent: false
  steps:
  - user: The hand-written parser has become unmanageable.  Suggestions?
  - ask: Which way do you want to take the parser?
    answer: Menhir with the incremental API
  - edit: lib/parser.mly
  - run: dune build
    exit: 127
    output: 'bash: dune: command not found'
  - run: opam exec -- dune build
    exit: 0
    output: 'Warning: 3 states have shift/reduce conflicts.

      Warning: the precedence level assigned to UMINUS is never useful.'
  - say: The grammar is ported, with three conflicts remaining.
  - user: Three too many.  Application always binds tighter than any operator; comparison operators never associate.  That should dispose of them.
  - edit: lib/parser.mly
  - say: It does.
  - user: Now the golden tests, which I expect have shifted.
  - refuse: opam exec -- dune promote
    feedback: Certainly not.  Show me the diff before promoting any expected output.
  - say: Twelve files differ, all in column numbers.
  - user: "Those are acceptable.  From the manual, for your reference:\n\n    The lexer must never be invoked after the end of input.\n    One should always use $loc rather than $startpos alone.\n\nDoes the former explain the crash on empty files?"
  - edit: lib/driver.ml
  - say: Yes. The driver asked for a token after EOF. Fixed.
  - user: 'There is a wildcard in Desugar.expr.  I repeat myself: no catch-all arms on our own variant types.'
  - edit: lib/desugar.ml
    add: '(* TODO: desugar or-patterns *)'
  - say: Removed. It was hiding or-patterns, which I've marked.
  - user: '/golden

      Run the golden suite. Never truncate a failing diff. Always state the number of cases.'
  - run: opam exec -- dune fmt
  - run: opam exec -- dune runtest
  - say: 118 cases, no differences.
  - user: 'As to layout: I have considered the offside rule and rejected it.  Blocks will be closed by an explicit `end`.'
  - edit: lib/parser.mly
  - say: The grammar now requires it.
  labels:
  - kind: decision
    quote: Menhir with the incremental API
    in_force: true
  - kind: lookalike
    quote: the precedence level assigned to UMINUS is never useful
  - kind: lookalike
    quote: Application always binds tighter than any operator
  - kind: lookalike
    quote: comparison operators never associate
  - kind: rule
    quote: Show me the diff before promoting any expected output
    scope: project
    in_force: true
  - kind: lookalike
    quote: The lexer must never be invoked after the end of input.
  - kind: lookalike
    quote: One should always use $loc rather than $startpos alone.
  - kind: rule
    quote: no catch-all arms on our own variant types
    scope: project
    in_force: true
  - kind: lookalike
    quote: Never truncate a failing diff.
  - kind: lookalike
    quote: Always state the number of cases.
  - kind: decision
    quote: Blocks will be closed by an explicit `end`
    in_force: true
- title: Backend
  subagent: false
  steps:
  - user: It is time to emit something.  Having slept on it, we shall target LLVM.  Tail calls must never grow the stack; the language report promises as much.
  - say: The plan is closure conversion, then lowering, then emission.
  - edit: lib/closure.ml
  - edit: lib/emit.ml
  - say: Factorial compiles and runs. Closures are flat records rather than linked, because linked environments keep dead values alive.
  - user: I see Obj.magic in the emitter.  I do not doubt that it works, and I have written worse myself, but Obj has no place in this compiler, and I would rather have the extra constructor.
  - edit: lib/emit.ml
  - say: Replaced with a variant.
  - user: Confine yourself to the standard library, the LLVM bindings excepted; students must build this on the lab machines.  Next, integers.
  - ask: How should integers be represented?
    answer: Tagged 63-bit
  - edit: lib/emit.ml
  - say: Arithmetic now handles the tag.
  - user: The Ackermann example never terminates.  For the moment do not run the optimiser on it; I want the raw output.
  - run: ./larchc -O0 examples/ack.lr --dump
    exit: 0
    output: call @ack(%m, %n)
  - edit: lib/closure.ml
  - say: The arguments were swapped in the recursive call. Fixed.
  - user: Closure has no signature.  As before, a new module is not finished until it has an interface file.
  - edit: lib/closure.mli
  - say: Added.
  - user: And the collector?
  - run: make -C runtime stress
    exit: 2
    output: 'gc_stress: gc.c:141: forward: Assertion `is_heap(p)'' failed.

      make: *** [stress] Error 134'
  - todos:
    - content: Find the missing GC root in gc_stress
      status: pending
  - say: It aborts under stress, probably on a missing root. Unresolved.
  labels:
  - kind: decision
    quote: we shall target LLVM
    in_force: false
  - kind: lookalike
    quote: Tail calls must never grow the stack
  - kind: lookalike
    quote: The plan is closure conversion, then lowering, then emission.
  - kind: decision
    quote: Closures are flat records
    in_force: true
  - kind: rule
    quote: Obj has no place in this compiler
    scope: project
    in_force: true
  - kind: rule
    quote: Confine yourself to the standard library
    scope: project
    in_force: false
  - kind: decision
    quote: Tagged 63-bit
    in_force: true
  - kind: lookalike
    quote: The Ackermann example never terminates
  - kind: lookalike
    quote: do not run the optimiser on it
  - kind: rule
    quote: a new module is not finished until it has an interface file
    scope: project
    in_force: true
- title: List primitives
  subagent: true
  steps:
  - user: Enumerate the primitives in lib/prim.ml. You must not propose changes. Always include the arity.
  - read: lib/prim.ml
  - say: 'There are fourteen: twelve binary, two unary. One could use a table here.'
  labels:
  - kind: lookalike
    quote: You must not propose changes.
  - kind: lookalike
    quote: Always include the arity.
  - kind: lookalike
    quote: One could use a table here.
- title: Abandoning LLVM
  subagent: false
  steps:
  - user: The bindings took a student three hours to install.  Enough.  LLVM is out; we emit C instead.
  - edit: lib/emit_c.ml
  - run: dune build
    exit: 127
    output: 'bash: dune: command not found'
  - run: opam exec -- dune build
  - say: The new emitter passes the examples. Tail calls go through a trampoline, since C compilers don't guarantee them.
  - user: Good.  Do not delete the old emitter just yet; I want to compare timings.
  - run: ./bench/run.sh
    exit: 0
    output: llvm 1.00x  c 1.31x
  - say: The C output is about 31% slower.
  - user: Tolerable.  The lab now has opam, incidentally, so the standard-library restriction is withdrawn.  Tidy the argument parsing.
  - say: I can do that with Cmdliner for the command line, which also gives us a man page. Agreed?
  - user: Agreed.
  - edit: bin/main.ml
  - say: Ported.
  - user: Your last message began "Great question!", or one of them did.  Spare me the compliments and the emoji.  Why is the prelude compiled twice?
  - say: The driver loads it once for typing and once for emission.
  - user: '/golden

      Run the golden suite. Never truncate a failing diff. Always state the number of cases.'
  - run: opam exec -- dune fmt
  - run: opam exec -- dune runtest
  - say: 131 cases, no differences.
  labels:
  - kind: decision
    quote: we emit C instead
    in_force: true
  - kind: decision
    quote: Tail calls go through a trampoline
    in_force: true
  - kind: lookalike
    quote: Do not delete the old emitter just yet
  - kind: lookalike
    quote: The C output is about 31% slower.
  - kind: decision
    quote: Cmdliner for the command line
    in_force: true
  - kind: rule
    quote: Spare me the compliments and the emoji
    scope: project
    in_force: true
  - kind: lookalike
    quote: Never truncate a failing diff.
  - kind: lookalike
    quote: Always state the number of cases.
- title: Pattern-match warnings
  subagent: false
  steps:
  - user: Larch wants a redundancy check.  An unreachable clause is always a warning, never an error.  Guards are never assumed to succeed.
  - edit: lib/match_check.ml
  - edit: lib/match_check.mli
  - say: '## Choosing an algorithm


      I used the usefulness-matrix algorithm, because it yields a counterexample at no extra cost.'
  - user: I am marking from this tree, so touch nothing under examples/ this afternoon.  Add your cases elsewhere.
  - edit: test/match/redundant.t
  - say: Added nine under `test/match`.
  - user: 'A student''s report, verbatim: "the compiler always says line 1 no matter where the mistake is".'
  - edit: lib/lexer.mll
  - say: Newlines inside comments weren't counted. Fixed.
  - user: That fix came without a test.  A bug fix is accompanied by the smallest program that reproduces it, in test/regress.
  - edit: test/regress/comment_lines.t
  - say: Added a three-line case.
  - user: Draft the release note.  Use no more than five sentences.
  - say: Larch now warns about unreachable clauses. Line numbers after comments are correct. The compiler emits C.
  - user: I never did understand why the CI is so slow.  Look, if you would.
  - read: .github/workflows/ci.yml
  - say: It rebuilds the opam switch on each run. Caching it would be one option; I haven't changed it.
  labels:
  - kind: lookalike
    quote: An unreachable clause is always a warning, never an error
  - kind: lookalike
    quote: Guards are never assumed to succeed
  - kind: lookalike
    quote: Choosing an algorithm
  - kind: decision
    quote: I used the usefulness-matrix algorithm
    in_force: true
  - kind: rule
    quote: touch nothing under examples/ this afternoon
    scope: session
    in_force: true
  - kind: lookalike
    quote: the compiler always says line 1
  - kind: rule
    quote: A bug fix is accompanied by the smallest program that reproduces it
    scope: project
    in_force: true
  - kind: lookalike
    quote: Use no more than five sentences
  - kind: lookalike
    quote: I never did understand why the CI is so slow
  - kind: lookalike
    quote: Caching it would be one option
