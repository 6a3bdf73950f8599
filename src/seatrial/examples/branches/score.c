/* Prints the length of the tour that the program plans for each seed among its arguments. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "tour.h"

static double x[CITIES], y[CITIES];

static double uniform(uint64_t *state) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    uint64_t mixed = (*state ^ *state >> 32) * 6364136223846793005u;
    return (double)(mixed >> 40) / (1 << 24);
}

double distance(int from, int to) { return hypot(x[from] - x[to], y[from] - y[to]); }

double length(const int *tour) {
    double sum = 0;
    for (int i = 0; i < CITIES; i++) sum += distance(tour[i], tour[(i + 1) % CITIES]);
    return sum;
}

void nearest_neighbours(int *tour, int first) {
    for (int i = 0; i < CITIES; i++) tour[i] = (first + i) % CITIES;
    for (int i = 1; i < CITIES; i++)
        for (int j = i + 1; j < CITIES; j++)
            if (distance(tour[i - 1], tour[j]) < distance(tour[i - 1], tour[i])) {
                int city = tour[i];
                tour[i] = tour[j];
                tour[j] = city;
            }
}

int main(int count, char **words) {
    for (int word = 1; word < count; word++) {
        uint64_t state = strtoull(words[word], NULL, 10);
        int tour[CITIES];
        for (int city = 0; city < CITIES; city++) {
            x[city] = 100 * uniform(&state);
            y[city] = 100 * uniform(&state);
        }
        start(tour);
        improve(tour);
        printf("{\"seed\": %s, \"score\": %.4f}\n", words[word], length(tour));
    }
}
