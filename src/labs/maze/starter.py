# You are given:
#   maze[r][c]     -1 a wall, 0 open, 1 the start, 2 the end
#   visited[r][c]  False everywhere at first
#   end_square     set it to True at the end square
# The lab calls solve_maze at the start, with depth 0.


def solve_maze(r, c, depth):
    global end_square
    show_position(r, c, depth)  # Leave this line first.

    # What are your base cases?

    # What are your recursive cases?
