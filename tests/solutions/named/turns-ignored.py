# Wrong: keeps the times as strings and looks them up as numbers, so no turn is ever made.
import sys
from collections import deque
n=int(input())
ap=set(tuple(map(int,input().split())) for _ in range(int(input())))
tn={}
for _ in range(int(input())):
    x,c=input().split(); tn[x]=c
dr=[0,1,0,-1];dc=[1,0,-1,0]
q=deque([(1,1)]);r=c=1;d=t=0
while True:
    t+=1;r+=dr[d];c+=dc[d]
    if not(1<=r<=n and 1<=c<=n): break
    if (r,c) in q: break
    q.append((r,c))
    if (r,c) in ap: ap.remove((r,c))
    else: q.popleft()
    if t in tn: d=(d+(1 if tn[t]=='D' else 3))%4
print(t)
