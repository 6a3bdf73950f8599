#include "tour.h"

static void reverse(int *tour, int from, int to) {
    for (; from < to; from++, to--) {
        int city = tour[from];
        tour[from] = tour[to];
        tour[to] = city;
    }
}

void improve(int *tour) {
    for (int changed = 1; changed--;)
        for (int i = 0; i < CITIES - 2; i++)
            for (int j = i + 2; j < CITIES; j++) {
                int a = tour[i], b = tour[i + 1], c = tour[j], d = tour[(j + 1) % CITIES];
                if (distance(a, c) + distance(b, d) < distance(a, b) + distance(c, d) - 1e-9) {
                    reverse(tour, i + 1, j);
                    changed = 1;
                }
            }
}
