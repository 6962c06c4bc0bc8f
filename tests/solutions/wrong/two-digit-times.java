// Wrong: a turn's time is cut from the first two characters of its line.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        boolean[][] apple = new boolean[n + 1][n + 1];
        int k = Integer.parseInt(br.readLine());
        for (int i = 0; i < k; i++) {
            String[] parts = br.readLine().split(" ");
            apple[Integer.parseInt(parts[0])][Integer.parseInt(parts[1])] = true;
        }
        int l = Integer.parseInt(br.readLine());
        int[] when = new int[l + 1];
        boolean[] left = new boolean[l];
        for (int i = 0; i < l; i++) {
            String line = br.readLine();
            when[i] = Integer.parseInt(line.substring(0, 2).trim());
            left[i] = line.endsWith("L");
        }

        int[][] moves = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
        Deque<List<Integer>> snake = new ArrayDeque<>();
        snake.push(List.of(1, 1));
        int dir = 0, index = 0, time = 0;
        while (true) {
            time++;
            int y = snake.peek().get(0) + moves[dir][0];
            int x = snake.peek().get(1) + moves[dir][1];
            if (y < 1 || x < 1 || y > n || x > n || snake.contains(List.of(y, x))) break;
            snake.push(List.of(y, x));
            if (!apple[y][x]) snake.removeLast();
            apple[y][x] = false;
            if (when[index] == time) dir = (dir + (left[index++] ? 1 : 3)) % 4;
        }
        System.out.println(time);
    }
}
