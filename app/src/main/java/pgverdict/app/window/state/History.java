package pgverdict.app.window.state;

import java.util.ArrayDeque;
import java.util.Deque;

/** Undo and redo over immutable values. Each step has a name, for the menu. */
final class History<T> {
    private static final int MAX_STEPS = 200;

    private record Step<T>(String name, T value) {}

    private final Deque<Step<T>> past = new ArrayDeque<>();
    private final Deque<Step<T>> future = new ArrayDeque<>();

    void record(String name, T before) {
        past.push(new Step<>(name, before));
        if (past.size() > MAX_STEPS) {
            past.removeLast();
        }
        future.clear();
    }

    T undo(T current) {
        return move(past, future, current);
    }

    T redo(T current) {
        return move(future, past, current);
    }

    /** Empty when there is nothing to undo. */
    String undoName() {
        return past.isEmpty() ? "" : past.element().name();
    }

    String redoName() {
        return future.isEmpty() ? "" : future.element().name();
    }

    void clear() {
        past.clear();
        future.clear();
    }

    private T move(Deque<Step<T>> from, Deque<Step<T>> to, T current) {
        Step<T> step = from.poll();
        if (step == null) {
            return current;
        }
        to.push(new Step<>(step.name(), current));
        return step.value();
    }
}
