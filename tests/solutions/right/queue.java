// Right: a grid, a queue of body cells and a queue of turns.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static final int[] DY = {-1, 0, 1, 0};
    static final int[] DX = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] map = new int[n][n];
        for (int k = in.nextInt(); k > 0; k--) {
            map[in.nextInt() - 1][in.nextInt() - 1] = 2;
        }
        Queue<int[]> turns = new ArrayDeque<>();
        for (int l = in.nextInt(); l > 0; l--) {
            turns.add(new int[] {in.nextInt(), in.next().equals("D") ? 1 : 3});
        }

        Queue<int[]> body = new ArrayDeque<>();
        body.add(new int[] {0, 0});
        map[0][0] = 1;
        int y = 0, x = 0, dir = 1, time = 0;
        while (true) {
            time++;
            y += DY[dir];
            x += DX[dir];
            if (y < 0 || x < 0 || y >= n || x >= n || map[y][x] == 1) break;
            if (map[y][x] == 0) {
                int[] tail = body.poll();
                map[tail[0]][tail[1]] = 0;
            }
            map[y][x] = 1;
            body.add(new int[] {y, x});
            if (!turns.isEmpty() && turns.peek()[0] == time) {
                dir = (dir + turns.poll()[1]) % 4;
            }
        }
        System.out.println(time);
    }
}
