package deadwater.rules.solve;

import java.util.Arrays;

/** The positions that a search has yet to expand, lowest priority first. It is a binary heap of their numbers. */
final class Frontier {
    private long[] priorities = new long[1];
    private int[] heap = new int[1];
    /** Where each position is in the heap. */
    private int[] places = new int[1];

    private int known;
    private int size;

    void clear() {
        known = 0;
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    long priority(int position) {
        return priorities[position];
    }

    /** Queues the next new position, or lowers the priority of a known one. False if it was already as low. */
    boolean offer(int position, long priority) {
        if (position == known) {
            if (known++ == priorities.length) {
                priorities = Arrays.copyOf(priorities, 2 * position);
                heap = Arrays.copyOf(heap, 2 * position);
                places = Arrays.copyOf(places, 2 * position);
            }
            places[position] = size++;
        } else if (priority >= priorities[position]) {
            return false;
        }
        priorities[position] = priority;
        int place = places[position];
        for (; place > 0 && priorities[heap[(place - 1) / 2]] > priority; place = (place - 1) / 2) {
            put(heap[(place - 1) / 2], place);
        }
        put(position, place);
        return true;
    }

    int takeFirst() {
        int first = heap[0];
        int last = heap[--size];
        int place = 0;
        for (int child = 1; child < size; place = child, child = 2 * child + 1) {
            if (child + 1 < size && priorities[heap[child + 1]] < priorities[heap[child]]) {
                child++;
            }
            if (priorities[heap[child]] >= priorities[last]) {
                break;
            }
            put(heap[child], place);
        }
        put(last, place);
        return first;
    }

    private void put(int position, int place) {
        heap[place] = position;
        places[position] = place;
    }
}
